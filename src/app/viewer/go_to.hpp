#pragma once

#include <glm/vec3.hpp>
#include <string_view>

#include "voxatlas/world/world.hpp"

namespace voxatlas::app {

struct Destination {
    glm::dvec3 point;
    bool is_on_ground = false;  ///< It was given without a height, and lies on the highest block there.
};

/// The place that the user means by "X Z" or "X Y Z", with commas or without. With no Y, it loads the column
/// to find the ground; under the Nether's roof it takes `present_height` instead.
/// @throws Error if `text` is neither, or if there is no block at that X and Z.
[[nodiscard]] Destination find_destination(World& world, std::string_view text, double present_height);

}  // namespace voxatlas::app
