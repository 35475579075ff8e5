#include "voxatlas/scene/framing.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

namespace voxatlas {
namespace {

constexpr double kFrameMargin = 1.06;
constexpr double kNothingReached = std::numeric_limits<double>::lowest();

// Half the width and height that the blocks may fill, one block ahead of the eye.
glm::dvec2 spread_of(const Camera& camera, double aspect) {
    return glm::dvec2(aspect, 1) * camera.half_height(1) / kFrameMargin;
}

double reach_of_box(const Box& box, glm::dvec3 centre, glm::dvec3 direction) {
    const glm::dvec3 corner = glm::mix(box.min, box.max, glm::greaterThan(direction, glm::dvec3(0)));
    return glm::dot(corner - centre, direction);
}

// Returns `best`, unless a block of the chunk reaches farther. `first` is the reach of its cell (0, 0, 0).
double reach_of_chunk(const Chunk& chunk, double first, glm::dvec3 direction, double best) {
    const int step = direction.x > 0 ? -1 : 1;
    for (int y = 0; y < kChunkSide; ++y) {
        for (int z = 0; z < kChunkSide; ++z) {
            // From the end of the row that reaches farthest.
            for (int x = step < 0 ? kChunkSide - 1 : 0; x >= 0 && x < kChunkSide; x += step) {
                const double reach = first + glm::dot(glm::dvec3(x, y, z), direction);
                if (reach <= best) break;
                if (chunk.fill(cell_of({x, y, z})) != Fill::none) best = reach;
            }
        }
    }
    return best;
}

}  // namespace

Camera framing(Camera camera, const Box& box, double aspect) {
    const glm::dvec3 half = glm::dvec3(glm::max(box.size(), 1)) / 2.0;
    double height = 0;
    double distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        // Bits 0, 1 and 2 of `corner` choose the high end of x, y and z.
        const glm::dvec3 is_high(corner & 1, (corner >> 1) & 1, corner >> 2);
        const glm::dvec3 offset = half * (is_high * 2.0 - 1.0);
        const double reach = kFrameMargin * std::max(std::abs(glm::dot(offset, camera.up())),
                                                     std::abs(glm::dot(offset, camera.right())) / aspect);
        const double clearance = camera.ortho_height ? 1 : reach / camera.half_height(1);
        height = std::max(height, 2 * reach);
        distance = std::max(distance, clearance - glm::dot(offset, camera.forward()));
    }
    if (camera.ortho_height) camera.ortho_height = height;
    camera.position = glm::dvec3(box.min) + half - camera.forward() * distance;
    return camera;
}

BlockFramer::BlockFramer(World& world, const Box& box)
    : world_(world),
      box_(box),
      centre_((glm::dvec3(box.min) + glm::dvec3(box.max)) / 2.0),
      columns_(world.columns_in(box)) {}

double BlockFramer::reach(glm::dvec3 direction) const {
    const auto at_most = [&](ColumnKey key) {
        return reach_of_box(intersection(box_of(key), box_), centre_, direction);
    };
    std::vector<ColumnKey> farthest_first = columns_;
    std::ranges::sort(farthest_first, std::greater(), at_most);

    double best = kNothingReached;
    for (const ColumnKey key : farthest_first) {
        if (at_most(key) <= best) break;
        const std::shared_ptr<const ChunkColumn> column = world_.column(key);
        for (const auto& [y, chunk] : *column) {
            const Box whole = box_of(ChunkKey(key.x, y, key.y));
            if (reach_of_box(whole, centre_, direction) <= best) continue;
            const double first = reach_of_box({whole.min, whole.min + 1}, centre_, direction);
            best = reach_of_chunk(*chunk, first, direction, best);
        }
    }
    const Box one_block{box_.min, box_.min + 1};
    return best == kNothingReached ? reach_of_box(one_block, centre_, direction) : best;
}

Box BlockFramer::footprint() const {
    Box box = box_;
    for (const int axis : {0, 2}) {
        const glm::dvec3 along(unit_step(axis));
        box.min[axis] = static_cast<int>(centre_[axis] - reach(-along));
        box.max[axis] = static_cast<int>(centre_[axis] + reach(along));
    }
    return box;
}

BlockFramer::Overhang BlockFramer::overhang(const Camera& camera, glm::dvec2 spread) const {
    return {.left = reach(-camera.right() - camera.forward() * spread.x),
            .right = reach(camera.right() - camera.forward() * spread.x),
            .bottom = reach(-camera.up() - camera.forward() * spread.y),
            .top = reach(camera.up() - camera.forward() * spread.y)};
}

Camera BlockFramer::frame(Camera camera, double aspect) const {
    const glm::dvec2 spread = spread_of(camera, aspect);
    const auto [left, right, bottom, top] = overhang(camera, spread);
    const double back = std::max((left + right) / (2 * spread.x), (bottom + top) / (2 * spread.y));
    camera.position = centre_ + camera.right() * (right - left) / 2.0 + camera.up() * (top - bottom) / 2.0 -
                      camera.forward() * back;
    return camera;
}

std::vector<Camera> BlockFramer::turntable(const Camera& camera, double aspect, int count) const {
    const glm::dvec2 spread = spread_of(camera, aspect);
    std::vector<Camera> cameras(count, camera);
    double sides = kNothingReached;
    double bottom = kNothingReached;
    double top = kNothingReached;
    for (int number = 0; number < count; ++number) {
        cameras[number].yaw += 360.0 * number / count;
        const Overhang past = overhang(cameras[number], spread);
        sides = std::max({sides, past.left, past.right});
        bottom = std::max(bottom, past.bottom);
        top = std::max(top, past.top);
    }
    const double back = std::max(sides / spread.x, (bottom + top) / (2 * spread.y));
    for (Camera& turned : cameras)
        turned.position = centre_ + turned.up() * (top - bottom) / 2.0 - turned.forward() * back;
    return cameras;
}

}  // namespace voxatlas
