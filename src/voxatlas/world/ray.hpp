#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/world/collision.hpp"
#include "voxatlas/world/layer_range.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// What a ray can hit of the block at a position, in the world's coordinates.
using PartsAt = std::function<std::vector<Cuboid>(glm::ivec3 position)>;

/// The first block within `reach`. A ray sees through the kind of cube that it starts in, such as water.
/// With no `parts_at`, every block fills its cell. A column that is not in memory counts as air:
/// casting a ray never loads one. So does all that lies outside `layers`.
[[nodiscard]] std::optional<RayHit> cast_ray(const World& world, glm::dvec3 from, glm::dvec3 direction,
                                             double reach, const PartsAt& parts_at = {},
                                             LayerRange layers = {});

/// The same through the blocks that `block_at` gives.
[[nodiscard]] std::optional<RayHit> cast_ray(const BlockTable& blocks,
                                             const std::function<BlockId(glm::ivec3)>& block_at,
                                             glm::dvec3 from, glm::dvec3 direction, double reach,
                                             const PartsAt& parts_at);

}  // namespace voxatlas
