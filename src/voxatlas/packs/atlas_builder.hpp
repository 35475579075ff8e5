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
    /// New tiles go below those of `theme`, whose numbers stay as they are.
    explicit AtlasBuilder(Theme theme);

    /// `key` names the picture, and `origin` where it came from. Returns the first tile if the atlas is full.
    Tile add(const std::string& key, const std::string& origin, const Animation& art);

    TextureMap& texture_map() { return theme_.texture_map; }
    [[nodiscard]] Theme finish() && { return std::move(theme_); }

private:
    bool add_row();

    Theme theme_;
    int next_index_ = 0;
    std::map<std::string, Tile> tiles_;
};

}  // namespace voxatlas::detail
