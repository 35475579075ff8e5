#include "voxatlas/world/pose.hpp"

#include <optional>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

Pose viewpoint_over(const std::shared_ptr<const ChunkSource>& source, glm::dvec3 spawn) {
    const Box box = source->bounds().value();
    if (!box.empty()) spawn = glm::clamp(spawn, glm::dvec3(box.min), glm::dvec3(box.max) - 0.5);
    World world(source);
    // This brings their blocks into the table, where the unknown ones are looked for.
    static_cast<void>(world.surroundings(column_of(glm::ivec3(glm::floor(spawn)))));

    constexpr int kRadius = 4, kHeadroom = 4;
    const glm::ivec3 centre(glm::floor(spawn));
    std::optional<int> ground;
    for (int z = centre.z - kRadius; z <= centre.z + kRadius; ++z) {
        for (int x = centre.x - kRadius; x <= centre.x + kRadius; ++x) {
            const std::shared_ptr<const ChunkColumn> column = world.column(column_of({x, 0, z}));
            if (column->empty()) continue;
            const int bottom = ground.value_or(column->begin()->first * kChunkSide);
            int y = (column->rbegin()->first + 1) * kChunkSide - 1;
            while (y >= bottom && block_in(column.get(), {x, y, z}) == kAir) --y;
            if (y >= bottom) ground = y;
        }
    }
    return {{spawn.x, ground.value_or(centre.y) + 1 + kHeadroom, spawn.z}, kOverviewYaw};
}

}  // namespace voxatlas
