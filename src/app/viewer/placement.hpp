#pragma once

#include <string>
#include <vector>

#include "voxatlas/world/ray.hpp"

// What a click would change. Nothing here changes a world; an empty plan means that the click does nothing.
namespace voxatlas::app {

struct PlannedBlock {
    glm::ivec3 position;
    std::string state;
};
using Plan = std::vector<PlannedBlock>;

/// The state without what placing it decides: "wall_torch[facing=east]" is a torch.
[[nodiscard]] std::string item_state(const std::string& state);

/// `item` turned to suit the face that was hit, and the `yaw` of whoever places it.
[[nodiscard]] Plan plan_placing(World& world, const Block& item, const RayHit& hit, double yaw);

/// Takes both halves of a door, a bed or a tall plant.
[[nodiscard]] Plan plan_breaking(World& world, glm::ivec3 position);

/// Opens or shuts a door, a trapdoor or a gate.
[[nodiscard]] Plan plan_opening(World& world, glm::ivec3 position);

}  // namespace voxatlas::app
