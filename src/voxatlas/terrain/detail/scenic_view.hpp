#pragma once

#include "voxatlas/terrain/detail/landscape.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::detail {

/// Scores views of the highest summits near the origin from every direction, and returns the best.
[[nodiscard]] Pose find_scenic_view(const Landscape& land);

}  // namespace voxatlas::detail
