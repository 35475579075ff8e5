#include "voxatlas/world/ray.hpp"

#include <glm/geometric.hpp>
#include <limits>

namespace voxatlas {

// Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing", 1987.
std::optional<RayHit> cast_ray(const World& world, glm::dvec3 from, glm::dvec3 direction, double reach) {
    direction = glm::normalize(direction);
    glm::ivec3 position(glm::floor(from));
    const BlockId medium = block_in(world.loaded_column(column_of(position)).get(), position);
    glm::dvec3 crossing;  // How far along the ray the next plane of each axis is.
    for (int axis = 0; axis < 3; ++axis) {
        const double plane = position[axis] + (direction[axis] > 0 ? 1 : 0);
        crossing[axis] = direction[axis] == 0 ? std::numeric_limits<double>::infinity()
                                              : (plane - from[axis]) / direction[axis];
    }
    while (true) {
        const int axis = crossing.x <= crossing.y && crossing.x <= crossing.z ? 0
                         : crossing.y <= crossing.z                           ? 1
                                                                              : 2;
        if (crossing[axis] > reach) return std::nullopt;
        position[axis] += direction[axis] > 0 ? 1 : -1;
        crossing[axis] += 1 / std::abs(direction[axis]);
        const BlockId block = block_in(world.loaded_column(column_of(position)).get(), position);
        if (block != kAir && block != medium)
            return RayHit{position, kFaces[2 * axis + (direction[axis] > 0 ? 1 : 0)], block};
    }
}

}  // namespace voxatlas
