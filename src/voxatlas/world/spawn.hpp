#pragma once

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// The nearest point to `spawn` that lies inside a bounded source.
[[nodiscard]] glm::dvec3 clamp_spawn(const ChunkSource& source, glm::dvec3 spawn);

/// A little above whatever stands round the spawn of a bounded source, since the height that a save gives is
/// often underground. Reads only the columns there.
[[nodiscard]] Pose view_above_spawn(const ChunkSource& source, glm::dvec3 spawn);

}  // namespace voxatlas
