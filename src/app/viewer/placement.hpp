#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/ray.hpp"

// What a click would change. Nothing here changes a world; an empty plan means that the click does nothing.
namespace voxatlas::app {

struct PlannedBlock {
    glm::ivec3 position;
    std::string state;
};
using Plan = std::vector<PlannedBlock>;

/// The upper half or the head that goes with `state`, if that is the other half of a door, bed or plant.
[[nodiscard]] std::optional<PlannedBlock> other_half_of(BlockState state, glm::ivec3 position);

/// `item` of `registry`, turned to suit the face that was hit, and the way that the builder looks.
[[nodiscard]] Plan plan_placing(World& world, const BlockRegistry& registry, const Block& item,
                                const RayHit& hit, const Camera& builder);

/// Takes both halves of a door, a bed or a tall plant.
[[nodiscard]] Plan plan_breaking(World& world, glm::ivec3 position);

/// Opens or shuts a door, a trapdoor or a gate.
[[nodiscard]] Plan plan_opening(World& world, glm::ivec3 position);

}  // namespace voxatlas::app
