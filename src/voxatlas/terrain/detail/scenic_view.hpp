#pragma once

#include "voxatlas/terrain/detail/landscape.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::detail {

/// Tries views of the highest summits near the origin from all round, and returns the best composed.
[[nodiscard]] Pose find_scenic_view(const Landscape& land);

}  // namespace voxatlas::detail
