#include "voxatlas/look/theme.hpp"

#include "voxatlas/image/editing.hpp"

namespace voxatlas {

FaceLook Theme::look_of(const Block& block, Face face) const {
    if (block.tile_number > 0)
        return {.tile = tile_at((block.tile_number - 1) % atlas.grid.tiles(), atlas.grid)};
    const auto found = texture_map.find(block.type);
    if (found == texture_map.end()) return {};
    const CubeFace side = block.faces[index_of(face)];
    FaceLook look = found->second[index_of(side.face)];
    look.quarter_turns = (look.quarter_turns + side.quarter_turns) % 4;
    return look;
}

const std::string& Theme::origin_of(Tile tile) const {
    const auto found = origins.find(tile);
    return found == origins.end() ? name : found->second;
}

Animation Theme::art_of(Tile tile) const {
    const auto found = animations.find(tile);
    return found == animations.end() ? Animation::still(atlas.pixels_of(tile)) : found->second;
}

void Theme::set_art(Tile tile, Animation art) {
    atlas.set_pixels(tile, art.frames[art.frame_at(0)]);
    if (art.steps.size() == 1) return;
    for (Image& frame : art.frames) frame = scale(frame, atlas.tile_width(), atlas.tile_height());
    animations[tile] = std::move(art);
}

}  // namespace voxatlas
