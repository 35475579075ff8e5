#pragma once

#include <memory>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Where to stand and which way to look, with yaw as a Camera takes it.
struct Pose {
    glm::dvec3 position{0};
    double yaw = 0;
    double pitch = 0;

    bool operator==(const Pose&) const = default;
};

/// The way that a build or a save is first looked at.
inline constexpr double kOverviewYaw = 325;

/// A little above whatever stands round `spawn`, or round the nearest place inside the source, which has an
/// end. The height that a save gives is often underground. Reads only the columns there.
[[nodiscard]] Pose viewpoint_over(const std::shared_ptr<const ChunkSource>& source, glm::dvec3 spawn);

}  // namespace voxatlas
