#pragma once

#include <optional>

#include "voxatlas/look/theme.hpp"
#include "voxatlas/world/ray.hpp"

namespace voxatlas::app {

/// The atlas with its grid, and what the face under the crosshair takes from it.
/// `texture` is the atlas's OpenGL name.
void draw_atlas_panel(const Theme& theme, unsigned texture, const BlockTable& blocks,
                      const std::optional<RayHit>& target);

}  // namespace voxatlas::app
