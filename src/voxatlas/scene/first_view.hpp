#pragma once

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

[[nodiscard]] inline Pose pose_of(const Camera& camera) {
    return {camera.position, camera.yaw, camera.pitch};
}

/// `camera` moved and turned to `pose`. Its field of view and projection stay.
[[nodiscard]] Camera posed(Camera camera, const Pose& pose);

/// `camera` looking down on all of `box` from one corner, in a picture of this width over height.
[[nodiscard]] Camera overview_of(const Box& box, double aspect, const Camera& camera = {});

/// `camera` at the first view that the world's source gives, or else looking at all of the world.
[[nodiscard]] Camera first_camera(const World& world, double aspect, const Camera& camera = {});

}  // namespace voxatlas
