#pragma once

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

[[nodiscard]] inline Pose pose_of(const Camera& camera) {
    return {camera.position, camera.yaw, camera.pitch};
}

/// `camera` moved and turned to `pose`. Its field of view and projection stay.
[[nodiscard]] Camera posed(Camera camera, const Pose& pose);

/// `camera` moved, but not turned, to frame the blocks in `box` closely, in a picture of this width over
/// height.
[[nodiscard]] Camera orbit_view(World& world, const Box& box, double aspect, Camera camera);
/// The same for all of a build, looking this way.
[[nodiscard]] Camera orbit_view(World& world, double yaw, double pitch, double aspect,
                                const Camera& camera = {});

/// `camera` at the first view that the world's source gives, or else looking at all of the world.
[[nodiscard]] Camera first_camera(World& world, double aspect, const Camera& camera = {});

}  // namespace voxatlas
