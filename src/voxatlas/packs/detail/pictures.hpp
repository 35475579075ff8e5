#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// The side of the default theme's tiles.
inline constexpr int kStandInSide = 16;

/// The art of some textures, before it has a place in an atlas.
struct Picture {
    std::vector<std::string> textures;  ///< Their names in Theme::textures.
    std::string origin;
    glm::ivec2 size{0};  ///< Of one frame.
    std::function<Animation()> art;
    bool stand_in = false;
    bool may_have_holes = true;

    /// Whether all the faces of a model are on it.
    [[nodiscard]] bool is_sheet() const { return Material{textures.front()}.is_entity(); }
};

/// Adds the default theme's picture of each texture that neither `theme` nor `pictures` has.
void add_stand_ins(const Theme& theme, std::vector<Picture>& pictures);

/// Gives each picture a place in the theme's atlas, at its own size if all fit, and names its textures. The
/// tiles that the atlas has keep their places; if it has none, a tile gets the commonest size. What had to
/// shrink or found no room is a problem of `source`.
/// @throws Error if they do not fit at ThemeOptions::tile_size.
void place_pictures(LoadedTheme& loaded, const std::vector<Picture>& pictures, const std::string& source,
                    const ThemeOptions& options);

/// Says that the textures did not fit in one atlas at their own size.
[[nodiscard]] Problem textures_reduced(const std::string& source, int from, int to);

}  // namespace voxatlas::detail
