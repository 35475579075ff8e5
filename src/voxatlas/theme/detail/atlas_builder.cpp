#include "voxatlas/theme/detail/atlas_builder.hpp"

#include <fmt/core.h>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/image/codec.hpp"
#include "voxatlas/theme/layout.hpp"
#include "voxatlas/theme/load_theme.hpp"

namespace voxatlas::detail {

AtlasBuilder::AtlasBuilder(int tile_size)
    : theme_{.atlas = {Image(16 * tile_size, 16 * tile_size), Grid()}} {}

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
    const Tile tile = tiles_[key] = tile_at(next_index_++, theme_.atlas.grid);
    theme_.set_art(tile, art);
    theme_.origins[tile] = origin;
    return tile;
}

FaceLook AtlasBuilder::borrow(const Theme& other, FaceLook look) {
    const auto copy = [&](Tile tile) {
        const std::string origin(&other == &default_theme() ? kDefaultOrigin : other.origin_of(tile));
        return add(fmt::format("{} [{}, {}]", other.name, tile.column, tile.row), origin, other.art_of(tile));
    };
    look.tile = copy(look.tile);
    if (look.overlay) look.overlay = copy(*look.overlay);
    return look;
}

Theme embedded_theme(std::string_view name) {
    const std::string file = fmt::format("assets/atlases/{}.png", name);
    return {.name = std::string(name),
            .layout = "beta",
            .atlas = make_atlas(decode_image(embedded_file(file), file), {}, file),
            .texture_map = load_layout("beta").texture_map};
}

const Theme& default_theme() {
    static const Theme kTheme = embedded_theme(kBuiltinThemes[0]);
    return kTheme;
}

}  // namespace voxatlas::detail
