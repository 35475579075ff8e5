#pragma once

#include <optional>

#include "app/viewer/panels/panel_layout.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/ray.hpp"

namespace voxatlas::app {

/// The atlas with its grid, and what the face under the crosshair takes from it.
/// `texture` is the atlas's OpenGL name. Returns whether it was closed.
[[nodiscard]] bool draw_atlas_panel(const Area& area, const Theme& theme, unsigned texture,
                                    const BlockTable& blocks, const std::optional<RayHit>& target);

}  // namespace voxatlas::app
