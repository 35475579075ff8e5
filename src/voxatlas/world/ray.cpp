#include "voxatlas/world/ray.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>

namespace voxatlas {
namespace {

constexpr double kNeverCrossed = std::numeric_limits<double>::infinity();

struct RayEntry {
    double distance;
    Face face;
};

// Nothing if the ray misses the cuboid, or starts inside it.
std::optional<RayEntry> entry_into(const Cuboid& part, glm::dvec3 from, glm::dvec3 direction) {
    constexpr double kEdgeTolerance = 1e-9;
    RayEntry entry{-kNeverCrossed, Face::top};
    double exit = kNeverCrossed;
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) {
            if (from[axis] < part.low[axis] || from[axis] > part.high[axis]) return std::nullopt;
            continue;
        }
        const double low = (part.low[axis] - from[axis]) / direction[axis];
        const double high = (part.high[axis] - from[axis]) / direction[axis];
        // kFaces lists each axis's positive face first, and a ray enters through the one that faces it.
        if (std::min(low, high) > entry.distance)
            entry = {std::min(low, high), kFaces[2 * axis + (direction[axis] > 0 ? 1 : 0)]};
        exit = std::min(exit, std::max(low, high));
    }
    return entry.distance >= 0 && entry.distance <= exit + kEdgeTolerance ? std::optional(entry)
                                                                          : std::nullopt;
}

std::optional<RayEntry> first_entry(const std::vector<Cuboid>& parts, glm::dvec3 from, glm::dvec3 direction) {
    std::optional<RayEntry> first;
    for (const Cuboid& part : parts) {
        const std::optional<RayEntry> entry = entry_into(part, from, direction);
        if (entry && (!first || entry->distance < first->distance)) first = entry;
    }
    return first;
}

}  // namespace

std::optional<RayHit> cast_ray(const World& world, glm::dvec3 from, glm::dvec3 direction, double reach,
                               const PartsAt& parts_at, LayerRange layers) {
    const auto loaded_at = [&](glm::ivec3 position) {
        if (!layers.contains(position.y)) return kAir;
        return block_in(world.loaded_column(column_of(position)).get(), position);
    };
    return cast_ray(world.blocks(), loaded_at, from, direction, reach, parts_at);
}

// Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987.
std::optional<RayHit> cast_ray(const BlockTable& blocks, const std::function<BlockId(glm::ivec3)>& block_at,
                               glm::dvec3 from, glm::dvec3 direction, double reach, const PartsAt& parts_at) {
    direction = glm::normalize(direction);
    glm::ivec3 position(glm::floor(from));
    const BlockId medium = blocks[block_at(position)].fill == Fill::shape ? kAir : block_at(position);
    glm::dvec3 crossing;  // How far along the ray the next plane of each axis is.
    for (int axis = 0; axis < 3; ++axis) {
        const double plane = position[axis] + (direction[axis] > 0 ? 1 : 0);
        crossing[axis] = direction[axis] == 0 ? kNeverCrossed : (plane - from[axis]) / direction[axis];
    }
    while (true) {
        if (const BlockId block = block_at(position); block != kAir && block != medium) {
            const Cuboid cell{position, position + 1};
            const auto entry =
                first_entry(parts_at ? parts_at(position) : std::vector{cell}, from, direction);
            if (entry && entry->distance <= reach)
                return RayHit{position, entry->face, block, from + direction * entry->distance};
        }
        const int axis = crossing.x <= crossing.y && crossing.x <= crossing.z ? 0
                         : crossing.y <= crossing.z                           ? 1
                                                                              : 2;
        if (crossing[axis] > reach) return std::nullopt;
        position[axis] += direction[axis] > 0 ? 1 : -1;
        crossing[axis] += 1 / std::abs(direction[axis]);
    }
}

}  // namespace voxatlas
