#include "voxatlas/packs/atlas_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"

namespace voxatlas::detail {

AtlasBuilder::AtlasBuilder(Theme theme) : theme_(std::move(theme)), next_index_(theme_.atlas.grid.tiles()) {}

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

}  // namespace voxatlas::detail
