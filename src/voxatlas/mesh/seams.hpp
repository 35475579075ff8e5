#pragma once

#include <vector>

#include "voxatlas/mesh/quad.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas {

/// The faces of opaque cubes that the chunks to the four sides hide. With them a chunk is a closed solid, so
/// no crack opens where its neighbour is drawn at another level of detail. Little of them is ever seen: each
/// shows its topmost block, in daylight. They are in the order of their Face.
[[nodiscard]] std::vector<Quad> seam_quads(const Neighbourhood& chunks);

}  // namespace voxatlas
