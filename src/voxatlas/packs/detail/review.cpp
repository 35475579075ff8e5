#include "voxatlas/packs/detail/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"

namespace voxatlas::detail {
namespace {

// Plants that are meant to be tinted are often a warm grey; water that is meant to stay is often dull.
bool is_grey(const Theme& theme, const AtlasArea& area, bool is_water) {
    return saturation_of(mean_colour(theme.atlas.pixels_of(area))) <= (is_water ? 0.12F : 0.25F);
}

}  // namespace

void name_textures_of_rows(Theme& theme) {
    const LayoutTypes& layout_types = LayoutTypes::builtin();
    const Block no_row;
    std::map<std::string, FaceLook> looks;
    for (const auto& [type, faces] : theme.texture_map) {
        const auto listed = layout_types.types().find(type);
        if (listed == layout_types.types().end()) continue;
        for (const std::string& texture : listed->second) {
            if (!looks.contains(texture)) looks[texture] = theme.look_of(no_row, Material{texture});
        }
    }
    for (const auto& [texture, look] : looks) {
        theme.textures.try_emplace(texture, NamedTexture{look.area});
        if (look.overlay) theme.textures.try_emplace(texture + "_overlay", NamedTexture{*look.overlay});
    }
}

void settle_tints(Theme& theme) {
    for (auto& [name, texture] : theme.textures) {
        const bool is_water = name.starts_with(block_texture("water"));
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

std::int64_t count_holes(const Image& image) {
    constexpr int kNearlyOpaque = 240;  // Painting programs leave alpha just under 255, which does no harm.
    return std::ranges::count_if(image.pixels, [](Rgba texel) { return texel.a < kNearlyOpaque; });
}

}  // namespace voxatlas::detail
