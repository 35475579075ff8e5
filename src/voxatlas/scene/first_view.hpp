#pragma once

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/pose.hpp"

namespace voxatlas {

/// The radius of the view over terrain or a save, unless another is asked for.
inline constexpr double kStreamingDistance = 256;
/// Of the first look at a whole build.
inline constexpr double kOverviewPitch = -28;

/// `camera`, moved there and looking a little down.
[[nodiscard]] inline Camera standing_at(const Pose& viewpoint, Camera camera = {}) {
    camera.position = viewpoint.position;
    camera.yaw = viewpoint.yaw;
    camera.pitch = -9;
    return camera;
}

}  // namespace voxatlas
