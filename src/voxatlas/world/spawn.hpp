#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Whether the land at an x and z is as a player would see it. It may keep files open, so use a copy and
/// then drop it.
using IsFinished = std::function<bool(glm::ivec2 place)>;

/// What a save says of where to enter it.
struct Entrance {
    glm::dvec3 spawn{0};
    std::optional<Pose> player;
    IsFinished is_finished;  ///< Empty: all land is.
};

/// Of the dimension with this name, as WorldFile has it.
[[nodiscard]] Environment environment_of(std::string_view dimension);

/// The nearest point to `spawn` that lies inside a bounded source.
[[nodiscard]] glm::dvec3 clamp_spawn(const ChunkSource& source, glm::dvec3 spawn);

/// The first view of a bounded source: the player's, unless that is in rock or has no finished land round it.
/// Otherwise it is over the finished land nearest to the spawn, facing more of it. In the Nether and the End
/// it is the best view round there. Reads only columns near the place that it finds.
[[nodiscard]] Pose view_at_entrance(const ChunkSource& source, const Entrance& entrance);

}  // namespace voxatlas
