#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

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

[[nodiscard]] LoadedTheme theme_from_atlas(AtlasSource source, const ThemeOptions& options);

}  // namespace voxatlas::detail
