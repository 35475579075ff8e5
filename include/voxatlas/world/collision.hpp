#pragma once

#include <glm/vec3.hpp>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// A box whose corners need not be whole numbers. It may be flat.
struct Cuboid {
    glm::dvec3 low{0};
    glm::dvec3 high{0};
};

/// Where a ray met a block. A block that is put against it goes to `position + normal_of(face)`.
struct RayHit {
    glm::ivec3 position;
    Face face;  ///< The one that the ray came in through.
    BlockId block;
    glm::dvec3 point;
};

}  // namespace voxatlas
