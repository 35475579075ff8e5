#pragma once

#include "voxatlas/world/detail/landscape.hpp"
#include "voxatlas/world/terrain.hpp"

namespace voxatlas::detail {

/// Tries views of the highest summits near the origin from all round, and returns the best composed.
[[nodiscard]] Viewpoint find_scenic_view(const Landscape& land);

}  // namespace voxatlas::detail
