#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/packs/layout.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// An atlas image with whatever came with it.
struct AtlasSource {
    std::string name;
    Image image;
    std::optional<Layout> layout;
    std::optional<Grid> grid;
    std::map<Tile, Animation> animations;
    std::map<AtlasArea, std::string> origins;
    /// The second image, for a layout that keeps its animations' frames apart.
    std::function<Image()> read_frames;
};

/// A theme of only what the image and its layout hold.
/// @throws Error if the image is no grid, or the layout is damaged.
[[nodiscard]] Theme theme_of_atlas(AtlasSource source, const ThemeOptions& options,
                                   std::vector<Problem>& problems);

}  // namespace voxatlas::detail
