// The members of VoxelWorld that find what is in the way.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <string_view>
#include <vector>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/mesh/solids.hpp"
#include "voxatlas/scene/voxel_world.hpp"

namespace voxatlas {
namespace {

constexpr double kMostCollisionCells = 1 << 24;

// Not a number fails the comparison too.
void require_point(glm::dvec3 point, std::string_view name) {
    if (glm::all(glm::lessThanEqual(glm::abs(point), glm::dvec3(limits::kCoordinate)))) return;
    throw Error(fmt::format("{}: {},{},{} is not within {} of the origin", name, point.x, point.y, point.z,
                            limits::kCoordinate));
}

void require_body(const Cuboid& body) {
    require_point(body.low, "body");
    require_point(body.high, "body");
    if (glm::any(glm::lessThan(body.high, body.low)))
        throw Error("body: its high corner is below its low one");
}

// Loads the columns, which the functions of solids.hpp would take for air.
std::vector<Cuboid> obstacles_within(World& world, const Cuboid& area) {
    const Box cells{cell_at(area.low), cell_at(area.high) + 1};
    if (cells.cells() > kMostCollisionCells)
        throw Error(fmt::format("a collision test may cover {:.0f} blocks, and this one covers {:.0f}",
                                kMostCollisionCells, cells.cells()));
    std::vector<Cuboid> obstacles;
    for (const ColumnKey key : world.columns_in(cells)) {
        const std::shared_ptr<const ChunkColumn> column = world.column(key);
        const Box part = intersection(cells, box_of(key));
        for (glm::ivec3 cell = part.min; cell.z < part.max.z; ++cell.z) {
            for (cell.y = part.min.y; cell.y < part.max.y; ++cell.y) {
                for (cell.x = part.min.x; cell.x < part.max.x; ++cell.x) {
                    const Block& block = world.blocks()[block_in(column.get(), cell)];
                    const std::vector<Cuboid> parts =
                        block.shape ? obstacles_at(world, cell) : obstacles_of(block, cell);
                    obstacles.insert(obstacles.end(), parts.begin(), parts.end());
                }
            }
        }
    }
    return obstacles;
}

double free_distance(const Cuboid& body, int axis, double wanted, const std::vector<Cuboid>& obstacles) {
    double allowed = std::abs(wanted);
    for (const Cuboid& other : obstacles) {
        if (!overlap_along(u_axis(axis), body, other) || !overlap_along(v_axis(axis), body, other)) continue;
        const double gap = wanted > 0 ? other.low[axis] - body.high[axis] : body.low[axis] - other.high[axis];
        if (gap >= -kTouch) allowed = std::min(allowed, std::max(gap, 0.0));
    }
    return std::copysign(allowed, wanted);
}

}  // namespace

std::optional<RayHit> VoxelWorld::cast_ray(glm::dvec3 from, glm::dvec3 direction, double reach) const {
    require_point(from, "from");
    if (!std::isnormal(glm::dot(direction, direction)))
        throw Error("direction: it must be finite, and not zero");
    if (std::isnan(reach) || reach < 0 || reach > limits::kViewDistance)
        throw Error(fmt::format("reach: {} is not from 0 to {}", reach, limits::kViewDistance));
    World& world = *state_->world;
    return voxatlas::cast_ray(
        world.blocks(), [&](glm::ivec3 position) { return block(position); }, from, direction, reach,
        aimable_parts_of(world, Liquids::pass));
}

bool VoxelWorld::collides(const Cuboid& body) const {
    require_body(body);
    return std::ranges::any_of(obstacles_within(*state_->world, body),
                               [&](const Cuboid& other) { return overlap(body, other); });
}

glm::dvec3 VoxelWorld::sweep(const Cuboid& body, glm::dvec3 motion) const {
    require_body(body);
    require_point(motion, "motion");
    const Cuboid way{body.low + glm::min(motion, 0.0), body.high + glm::max(motion, 0.0)};
    require_body(way);
    const std::vector<Cuboid> obstacles = obstacles_within(*state_->world, way);
    Cuboid moved = body;
    for (const int axis : {1, 0, 2}) {
        motion[axis] = free_distance(moved, axis, motion[axis], obstacles);
        moved.low[axis] += motion[axis];
        moved.high[axis] += motion[axis];
    }
    return motion;
}

}  // namespace voxatlas
