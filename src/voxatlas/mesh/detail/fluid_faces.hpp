#pragma once

#include <vector>

#include "voxatlas/mesh/shape_quad.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas::detail {

/// Adds the faces of the flowing water or lava at `position`.
///
/// Each corner is as high as the deepest of the four cells round it. So a stream slopes without a gap, and
/// the still fluid beside it stays flat, for the greedy path.
void add_fluid_faces(const Neighbourhood& chunks, glm::ivec3 position, std::vector<ShapeQuad>& out);

}  // namespace voxatlas::detail
