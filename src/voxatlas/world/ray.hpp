#pragma once

#include <optional>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

struct RayHit {
    glm::ivec3 position;
    Face face;  ///< The one that the ray came in through.
    BlockId block;
};

/// The first block within `reach` that differs from the one at `from`, so that a ray sees through the
/// water that it starts in. Columns that are not in memory count as air, and are not loaded.
[[nodiscard]] std::optional<RayHit> cast_ray(const World& world, glm::dvec3 from, glm::dvec3 direction,
                                             double reach);

}  // namespace voxatlas
