#include "app/viewer/walker.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>
#include <vector>

#include "app/viewer/solids.hpp"

namespace voxatlas::app {
namespace {

// In blocks and seconds.
constexpr double kTick = 1.0 / 120, kLongestWalk = 0.5;
constexpr double kHalfWidth = 0.3, kBodyHeight = 1.8, kHighestStep = 0.6;
constexpr double kWalkingSpeed = 4.5, kRunningSpeed = 8, kSwimmingSpeed = 3, kSinkingSpeed = 0.8;
constexpr double kGravity = 30, kJumpSpeed = 8.8, kTerminalSpeed = 60;
constexpr double kLostDepth = 64;
// How fast the velocity closes on the wanted one, per second.
constexpr double kGroundGrip = 16, kAirGrip = 5, kWaterGrip = 6, kEyeGrip = 14;

Cuboid body_over(glm::dvec3 feet) {
    return {feet - glm::dvec3(kHalfWidth, 0, kHalfWidth),
            feet + glm::dvec3(kHalfWidth, kBodyHeight, kHalfWidth)};
}

// Nothing while a column that may hold some has yet to be loaded.
std::optional<std::vector<Cuboid>> obstacles_in(World& world, const Cuboid& room) {
    const glm::ivec3 low = cell_at(room.low), high = cell_at(room.high);
    std::vector<Cuboid> obstacles;
    for (glm::ivec3 cell = low; cell.z <= high.z; ++cell.z) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
            const ColumnKey key = column_of(cell);
            if (!world.loaded_column(key) && !world.columns_in(box_of(key)).empty()) return std::nullopt;
            for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
                for (const Cuboid& part : obstacles_at(world, cell)) obstacles.push_back(part);
            }
        }
    }
    return obstacles;
}

// Moves `feet` along one axis as far as the first obstacle. Returns whether there was one.
bool slide(glm::dvec3& feet, int axis, double wanted, const std::vector<Cuboid>& obstacles) {
    const Cuboid body = body_over(feet);
    double room = std::abs(wanted);
    for (const Cuboid& other : obstacles) {
        if (!overlap_along(u_axis(axis), body, other) || !overlap_along(v_axis(axis), body, other)) continue;
        const double gap = wanted > 0 ? other.low[axis] - body.high[axis] : body.low[axis] - other.high[axis];
        if (gap >= -kTouch) room = std::min(room, std::max(gap, 0.0));
    }
    feet[axis] += std::copysign(room, wanted);
    return room < std::abs(wanted);
}

// Where `motion` across the ground ends, when it may go over whatever is no higher than `step`.
glm::dvec3 stride(glm::dvec3 feet, glm::dvec3 motion, double step, const std::vector<Cuboid>& obstacles) {
    const double level = feet.y;
    slide(feet, 1, step, obstacles);
    for (const int axis : {0, 2}) slide(feet, axis, motion[axis], obstacles);
    slide(feet, 1, level - feet.y, obstacles);
    return feet;
}

}  // namespace

Walker::Walker(glm::dvec3 eye)
    : feet_(eye - glm::dvec3(0, kEyeHeight, 0)), eye_before_tick_(eye), last_foothold_(eye) {}

Cuboid Walker::body() const { return body_over(feet_); }

glm::dvec3 Walker::eye() const { return feet_ + glm::dvec3(0, kEyeHeight - eye_lag_, 0); }

bool Walker::steer(Camera& camera, World& world, const Input& input) {
    pace_.update(input);
    look_around(camera, input.look);
    const glm::dvec3 way = way_of_keys(camera, input);
    for (unspent_seconds_ += std::min(input.seconds, kLongestWalk); unspent_seconds_ > kTick * 0.999;
         unspent_seconds_ -= kTick) {
        eye_before_tick_ = eye();
        tick(world, way);
    }
    // By its speed too, since someone may have built down there.
    const bool lost = velocity_.y <= -kTerminalSpeed &&
                      feet_.y < world.source().bounds().value_or(Box{}).min.y - kLostDepth;
    camera.position = lost ? last_foothold_ : glm::mix(eye_before_tick_, eye(), unspent_seconds_ / kTick);
    return !lost;
}

void Walker::accelerate(const World& world, glm::dvec3 way) {
    const Block& around = loaded_block(world, cell_at(feet_ + glm::dvec3(0, 0.4, 0)));
    const bool swimming = around.liquid || around.type == "lava";
    const bool climbing = around.type == "ladder" || around.type == "vine";
    const double grip = (swimming ? kWaterGrip : grounded_ || climbing ? kGroundGrip : kAirGrip) * kTick;

    glm::dvec3 wanted(way.x, 0, way.z);
    if (wanted != glm::dvec3(0))
        wanted = glm::normalize(wanted) * (swimming       ? kSwimmingSpeed
                                           : pace_.fast() ? kRunningSpeed
                                                          : kWalkingSpeed);
    wanted.y = way.y != 0                  ? way.y * kSwimmingSpeed
               : climbing && against_wall_ ? kSwimmingSpeed
                                           : -kSinkingSpeed;
    const double falling = std::max(velocity_.y - kGravity * kTick, -kTerminalSpeed);
    velocity_ = glm::mix(velocity_, wanted, grip);
    if (!swimming && !climbing) velocity_.y = falling;

    // A swimmer at the surface jumps out onto the bank.
    const bool at_bank =
        swimming && against_wall_ && !loaded_block(world, cell_at(feet_ + glm::dvec3(0, 1, 0))).liquid;
    if (way.y > 0 && (at_bank || (grounded_ && !swimming))) velocity_.y = kJumpSpeed;
}

void Walker::tick(World& world, glm::dvec3 way) {
    // No tick moves further than a step is high, so these are all that it can meet.
    static_assert(kTerminalSpeed * kTick < kHighestStep);
    const auto obstacles = obstacles_in(world, {body().low - kHighestStep, body().high + kHighestStep});
    if (!obstacles) return;
    for (const Cuboid& other : *obstacles) {
        if (!overlap(body(), other)) continue;
        feet_.y = other.high.y;
        velocity_ = glm::dvec3(0);
        return;
    }

    accelerate(world, way);
    const glm::dvec3 motion = velocity_ * kTick;
    const bool stopped = slide(feet_, 1, motion.y, *obstacles);
    grounded_ = stopped && motion.y < 0;
    if (stopped) velocity_.y = 0;

    const auto progress = [&](glm::dvec3 end) { return std::hypot(end.x - feet_.x, end.z - feet_.z); };
    const glm::dvec3 level = stride(feet_, motion, 0, *obstacles),
                     stepped = stride(feet_, motion, grounded_ ? kHighestStep : 0, *obstacles),
                     end = progress(stepped) > progress(level) ? stepped : level;
    against_wall_ = false;
    for (const int axis : {0, 2}) {
        if (std::abs(end[axis] - feet_[axis] - motion[axis]) < kTouch) continue;
        velocity_[axis] = 0;
        against_wall_ = true;
    }
    eye_lag_ = (eye_lag_ + end.y - feet_.y) * (1 - kEyeGrip * kTick);
    feet_ = glm::clamp(end, -1.0 * limits::kCoordinate, 1.0 * limits::kCoordinate);
    if (grounded_) last_foothold_ = eye();
}

}  // namespace voxatlas::app
