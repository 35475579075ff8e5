#include "voxatlas/look/theme.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <optional>

#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/look/layout_types.hpp"

namespace voxatlas {
namespace {

// The face of a row that stands for the material's texture, if the theme has that row and the row such a
// face.
const FaceLook* look_in_row(const Theme& theme, const std::string& type, const Material& material) {
    const auto row = theme.texture_map.find(type);
    if (row == theme.texture_map.end()) return nullptr;
    const auto listed = LayoutTypes::builtin().types().find(type);
    if (listed == LayoutTypes::builtin().types().end() || material.texture.empty())
        return &row->second[index_of(material.side)];
    for (const Face face : {material.side, Face::north, Face::east, Face::top, Face::bottom, Face::south}) {
        if (listed->second[index_of(face)] == material.texture) return &row->second[index_of(face)];
    }
    return nullptr;
}

const NamedTexture* named_texture(const Theme& theme, const Material& material) {
    const auto found = theme.textures.find(material.texture);
    return found == theme.textures.end() ? nullptr : &found->second;
}

// Steps 1, 2 and 4 of the order that Theme describes.
std::optional<FaceLook> look_from_rows(const Theme& theme, const Block& block, const Material& material) {
    const FaceLook* look = look_in_row(theme, block.type, material);
    for (const std::string& type : LayoutTypes::builtin().types_showing(material.texture)) {
        if (look == nullptr) look = look_in_row(theme, type, material);
    }
    const NamedTexture* named = named_texture(theme, material);
    const auto own_row = theme.texture_map.find(block.type);
    if (look == nullptr && own_row != theme.texture_map.end() && (named == nullptr || named->stand_in))
        look = &own_row->second[index_of(material.side)];
    if (look == nullptr) return std::nullopt;
    FaceLook found = *look;
    found.projected = material.is_entity();
    return found;
}

void apply_tint(const Theme& theme, const BlockTint& tint, const NamedTexture& texture, FaceLook& look) {
    const auto named = theme.tints.find(tint.name);
    if (named == theme.tints.end()) {
        look.tint = tint.colour;
    } else if (texture.grey || (!tint.only_grey && !texture.stand_in)) {
        look.tint = named->second;
        look.tint_name = tint.name;
    }
}

FaceLook look_by_name(const Theme& theme, const Block& block, const Material& material,
                      const std::optional<Material>& overlay) {
    const NamedTexture* texture = named_texture(theme, material);
    if (texture == nullptr) texture = named_texture(theme, {block_texture("stone")});
    if (texture == nullptr) return {};
    FaceLook look{.area = texture->area};
    if (material.tinted) apply_tint(theme, block.tint, *texture, look);

    // Our overlay would not fit a side that the pack has painted.
    const NamedTexture* over = overlay ? named_texture(theme, *overlay) : nullptr;
    if (over == nullptr || (over->stand_in && !texture->stand_in)) return look;
    look.overlay = over->area;
    if (overlay->tinted) apply_tint(theme, block.tint, *over, look);
    return look;
}

}  // namespace

FaceLook Theme::look_of(const Block& block, const Material& material) const {
    std::optional<FaceLook> from_rows = look_from_rows(*this, block, material);
    return from_rows ? *std::move(from_rows) : look_by_name(*this, block, material, std::nullopt);
}

FaceLook Theme::look_of(const Block& block, Face face, int variant) const {
    const Grid grid = numbered.value_or(atlas.grid);
    if (block.tile_number > 0) return {.area = tile_at((block.tile_number - 1) % grid.tiles(), grid)};
    if (!block.cube) return look_of(block, Material{.side = face});

    const CubeFace& side = block.cube->variants[variant][index_of(face)];
    std::optional<FaceLook> from_rows = look_from_rows(*this, block, side.material);
    FaceLook look =
        from_rows ? *std::move(from_rows) : look_by_name(*this, block, side.material, side.overlay);
    // A mirror reverses the turn that the row gave the picture.
    look.quarter_turns =
        (side.quarter_turns + (side.mirrored ? -look.quarter_turns : look.quarter_turns)) & 3;
    look.mirrored = side.mirrored;
    return look;
}

const std::string& Theme::origin_of(const AtlasArea& area) const {
    const auto found = origins.find(area);
    return found == origins.end() ? name : found->second;
}

Animation Theme::art_of(const AtlasArea& area) const {
    const auto found = animations.find(area);
    return found == animations.end() ? Animation::still(atlas.pixels_of(area)) : found->second;
}

void Theme::set_art(const AtlasArea& area, Animation art) {
    atlas.set_pixels(area, art.frames[art.frame_at(0)]);
    if (art.steps.size() == 1) return;
    const Rect place = atlas.area_of(area);
    for (Image& frame : art.frames) frame = scale(frame, place.width, place.height);
    animations[area] = std::move(art);
}

glm::vec2 place_on_look(const FaceLook& look, const ModelFace& face, int corner) {
    glm::vec2 place = look.projected ? place_on_side(face.corners[corner], nearest_side(normal_of(face)))
                                     : face.uvs[corner];
    for (int turn = 0; turn < look.quarter_turns; ++turn) place = {place.y, 1 - place.x};
    return glm::clamp(place, 0.0F, 1.0F);
}

}  // namespace voxatlas
