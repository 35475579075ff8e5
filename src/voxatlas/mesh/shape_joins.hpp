#pragma once

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas {

/// The shape at `position`. Connections that its state does not give are taken from the blocks beside it.
/// Null for a cube or air.
[[nodiscard]] const Shape* joined_shape(const Neighbourhood& chunks, glm::ivec3 position);

}  // namespace voxatlas
