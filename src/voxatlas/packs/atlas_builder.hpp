#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/look/theme.hpp"

namespace voxatlas::detail {

/// Adds tiles to a theme's atlas, growing its grid by rows, and gives each picture one tile however
/// many faces show it.
class AtlasBuilder {
public:
    /// Starts from an empty grid.
    explicit AtlasBuilder(int tile_size, Grid grid = {});
    /// New tiles go below those of `theme`, whose numbers stay as they are.
    explicit AtlasBuilder(Theme theme);

    /// The largest tile size at which an atlas holds so many `tiles`.
    [[nodiscard]] static int largest_tile_size(int tiles);
    /// A grid that holds them: 16 columns, or as many as fit if 16 would make the atlas too tall.
    [[nodiscard]] static Grid grid_for(int tile_size, int tiles);

    /// `key` names the picture, and `origin` where it came from. Returns the first tile if the atlas is full.
    Tile add(const std::string& key, const std::string& origin, const Animation& art);

    /// Copies the tiles of one face of another theme, and returns that face with their new places.
    [[nodiscard]] FaceLook copy_look(const Theme& other, FaceLook look);

    /// Copies every type that this theme lacks, and returns their names.
    std::vector<std::string> fill_gaps_from(const Theme& other);

    TextureMap& texture_map() { return theme_.texture_map; }
    [[nodiscard]] Theme finish() && { return std::move(theme_); }

private:
    bool add_row();

    Theme theme_;
    int next_index_ = 0;
    std::map<std::string, Tile> tiles_;
};

}  // namespace voxatlas::detail
