#include "voxatlas/packs/atlas_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"

namespace voxatlas::detail {

AtlasBuilder::AtlasBuilder(int tile_size, Grid grid)
    : theme_{.atlas = {Image(grid.columns * tile_size, grid.rows * tile_size), grid}} {}

AtlasBuilder::AtlasBuilder(Theme theme) : theme_(std::move(theme)), next_index_(theme_.atlas.grid.tiles()) {}

int AtlasBuilder::largest_tile_size(int tiles) {
    int side = Grid().columns;
    while (side * side < tiles) ++side;
    return limits::kImageSide / side;
}

Grid AtlasBuilder::grid_for(int tile_size, int tiles) {
    const int longest_side = std::min(limits::kImageSide / tile_size, kMaxGridSide);
    Grid grid;
    if (tiles > grid.columns * longest_side) grid.columns = longest_side;
    grid.rows = std::max(grid.rows, (tiles + grid.columns - 1) / grid.columns);
    return grid;
}

bool AtlasBuilder::add_row() {
    Atlas& atlas = theme_.atlas;
    const int height = atlas.image.height + atlas.tile_height();
    if (atlas.grid.rows == kMaxGridSide || height > limits::kImageSide) return false;
    atlas.image.pixels.resize(static_cast<std::size_t>(atlas.image.width) * height);
    atlas.image.height = height;
    ++atlas.grid.rows;
    return true;
}

Tile AtlasBuilder::add(const std::string& key, const std::string& origin, const Animation& art) {
    if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
    // Only an image that is at the size limit already has no room for the tiles that it lacks.
    if (next_index_ == theme_.atlas.grid.tiles() && !add_row()) return {};
    const Tile tile = tile_at(next_index_++, theme_.atlas.grid);
    tiles_[key] = tile;
    theme_.set_art(tile, art);
    theme_.origins[tile] = origin;
    return tile;
}

FaceLook AtlasBuilder::copy_look(const Theme& other, FaceLook look) {
    const auto copy = [&](Tile tile) {
        const std::string key = fmt::format("{} [{}, {}]", other.name, tile.column, tile.row);
        if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
        return add(key, std::string(&other == &default_theme() ? kDefaultOrigin : other.origin_of(tile)),
                   other.art_of(tile));
    };
    look.tile = copy(look.tile);
    if (look.overlay) look.overlay = copy(*look.overlay);
    return look;
}

std::vector<std::string> AtlasBuilder::fill_gaps_from(const Theme& other) {
    std::vector<std::string> gaps;
    for (const auto& [type, faces] : other.texture_map) {
        if (theme_.texture_map.contains(type)) continue;
        gaps.push_back(type);
        for (int face = 0; face < 6; ++face) theme_.texture_map[type][face] = copy_look(other, faces[face]);
    }
    return gaps;
}

}  // namespace voxatlas::detail
