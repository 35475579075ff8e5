#pragma once

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas {

/// The form of the shape at `position`. Connections that its state does not give are taken from the blocks
/// beside it. Null for a cube or air.
[[nodiscard]] const ShapeForm* joined_form(const Neighbourhood& chunks, glm::ivec3 position);

}  // namespace voxatlas
