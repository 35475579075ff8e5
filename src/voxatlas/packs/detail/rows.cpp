#include "voxatlas/packs/detail/rows.hpp"

#include <algorithm>

#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas::detail {
namespace {

// Plants that are meant to be tinted are often a warm grey; water that is meant to stay is often dull.
bool is_grey(const Theme& theme, const AtlasArea& area, bool is_water) {
    constexpr int kMostSamples = 64;  // A side.
    Image pixels = theme.atlas.pixels_of(area);
    if (pixels.width > kMostSamples) pixels = scale(pixels, kMostSamples, kMostSamples);
    return saturation_of(mean_colour(pixels)) <= (is_water ? 0.12F : 0.25F);
}

}  // namespace

void name_textures_of_rows(Theme& theme) {
    const auto& types = LayoutTypes::builtin().types();
    std::map<std::string, FaceLook> looks;
    for (const auto& [type, faces] : theme.texture_map) {
        const auto listed = types.find(type);
        if (listed == types.end()) continue;
        for (const std::string& texture : listed->second) {
            if (!looks.contains(texture)) looks[texture] = theme.look_of(Block(), Material{texture});
        }
    }
    for (const auto& [texture, look] : looks) {
        theme.textures[texture] = {look.area};
        if (look.overlay) theme.textures.try_emplace(texture + "_overlay", NamedTexture{*look.overlay});
    }
}

TypeLook row_showing(const Theme& theme, const std::string& type, const LayoutTypes::Textures& textures) {
    static const BlockRegistry kRegistry;
    Block block = kRegistry.resolve(type);
    const Cube::Sides usual = block.cube ? block.cube->variants.front() : Cube::Sides();
    const auto texture_of = [](const CubeFace& side) { return side.material.texture; };

    Cube::Sides sides;
    for (const Face face : kFaces) {
        std::string texture = textures[index_of(face)];
        const auto alike = std::ranges::find(usual, texture, texture_of);
        const CubeFace& model = alike != usual.end() && !texture.empty() ? *alike : usual[index_of(face)];
        if (texture.empty())
            texture = model.material.is_entity() ? std::ranges::max(textures) : model.material.texture;
        sides[index_of(face)] = {{texture, face, model.material.tinted}, model.overlay};
    }
    block.type.clear();
    block.cube = std::make_shared<const Cube>(Cube{{sides}});
    TypeLook row;
    for (const Face face : kFaces) row[index_of(face)] = theme.look_of(block, face);
    return row;
}

void settle_tints(Theme& theme) {
    for (auto& [name, texture] : theme.textures) {
        const bool is_water = name.ends_with("water") || name.starts_with("minecraft:block/water");
        texture.grey = !Material{name}.is_entity() && is_grey(theme, texture.area, is_water);
    }
    for (auto& [type, faces] : theme.texture_map) {
        for (FaceLook& look : faces) {
            if (look.tint_name.empty()) continue;
            if (is_grey(theme, look.overlay.value_or(look.area), look.tint_name == "water")) continue;
            look.tint = kWhite;
            look.tint_name.clear();
        }
    }
}

}  // namespace voxatlas::detail
