#pragma once

#include <glm/vec3.hpp>

namespace voxatlas {

/// Where a camera stands and which way it looks. The angles are in degrees, as a Camera takes them.
struct Pose {
    glm::dvec3 position{0};
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Pose&) const = default;
};

/// The way that a build or a save is first looked at.
inline constexpr double kOverviewYaw = 325;
/// Of the first view of a whole build.
inline constexpr double kOverviewPitch = -28;
/// Of the first view over terrain or a save.
inline constexpr double kLandscapePitch = -9;

}  // namespace voxatlas
