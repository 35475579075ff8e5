#include "voxatlas/world/spawn.hpp"

#include <optional>
#include <unordered_map>

namespace voxatlas {
namespace {

std::optional<int> top_block_height(const ChunkColumn& column, int x, int z) {
    for (auto chunk = column.rbegin(); chunk != column.rend(); ++chunk) {
        for (int y = kChunkSide - 1; y >= 0; --y) {
            if (chunk->second->block(cell_of({x, y, z})) != kAir) return chunk->first * kChunkSide + y;
        }
    }
    return std::nullopt;
}

}  // namespace

glm::dvec3 clamp_spawn(const ChunkSource& source, glm::dvec3 spawn) {
    const Box box = source.bounds().value();
    return box.empty() ? spawn : glm::clamp(spawn, glm::dvec3(box.min), glm::dvec3(box.max) - 0.5);
}

Pose view_above_spawn(const ChunkSource& source, glm::dvec3 spawn) {
    constexpr int kRadius = 4;
    constexpr int kHeadroom = 4;
    spawn = clamp_spawn(source, spawn);
    const glm::ivec3 centre(glm::floor(spawn));
    std::unordered_map<ColumnKey, ChunkColumn, KeyHash> columns;
    std::optional<int> ground;
    for (int z = centre.z - kRadius; z <= centre.z + kRadius; ++z) {
        for (int x = centre.x - kRadius; x <= centre.x + kRadius; ++x) {
            const ColumnKey key = column_of({x, 0, z});
            if (!columns.contains(key)) columns[key] = source.load(key);
            const std::optional<int> top = top_block_height(columns[key], x, z);
            if (top > ground) ground = top;
        }
    }
    return {{spawn.x, ground.value_or(centre.y) + 1 + kHeadroom, spawn.z}, kOverviewYaw, kLandscapePitch};
}

}  // namespace voxatlas
