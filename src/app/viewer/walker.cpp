#include "app/viewer/walker.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>
#include <vector>

#include "voxatlas/mesh/solids.hpp"

namespace voxatlas::app {
namespace {

// In blocks and seconds.
constexpr double kTick = 1.0 / 120;
constexpr double kLongestWalkFrame = 0.5;
constexpr double kHalfWidth = 0.3;
constexpr double kBodyHeight = 1.8;
constexpr double kHighestStep = 0.6;
constexpr double kWalkingSpeed = 4.5;
constexpr double kRunningSpeed = 8;
constexpr double kSwimmingSpeed = 3;
constexpr double kSinkingSpeed = 0.8;
constexpr double kGravity = 30;
constexpr double kJumpSpeed = 8.8;
constexpr double kTerminalSpeed = 60;
constexpr double kFallOutDepth = 64;
// How fast the velocity approaches the wanted one, per second.
constexpr double kGroundResponse = 16;
constexpr double kAirResponse = 5;
constexpr double kWaterResponse = 6;
constexpr double kEyeResponse = 14;

bool is_climbable(const Block& block) {
    return block.has_form("ladder") ||
           (block.has_form("vine cross") && block.type.find("vine") != std::string::npos);
}

Cuboid body_over(glm::dvec3 feet) {
    return {feet - glm::dvec3(kHalfWidth, 0, kHalfWidth),
            feet + glm::dvec3(kHalfWidth, kBodyHeight, kHalfWidth)};
}

// Returns nothing while a column that may hold obstacles is not loaded yet.
std::optional<std::vector<Cuboid>> obstacles_in(World& world, const Cuboid& area) {
    const glm::ivec3 low = cell_at(area.low);
    const glm::ivec3 high = cell_at(area.high);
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
    double allowed = std::abs(wanted);
    for (const Cuboid& other : obstacles) {
        if (!overlap_along(u_axis(axis), body, other) || !overlap_along(v_axis(axis), body, other)) continue;
        const double gap = wanted > 0 ? other.low[axis] - body.high[axis] : body.low[axis] - other.high[axis];
        if (gap >= -kTouch) allowed = std::min(allowed, std::max(gap, 0.0));
    }
    feet[axis] += std::copysign(allowed, wanted);
    return allowed < std::abs(wanted);
}

// Where `motion` across the ground ends, when it may go over whatever is no higher than `step`.
glm::dvec3 move_horizontally(glm::dvec3 feet, glm::dvec3 motion, double step,
                             const std::vector<Cuboid>& obstacles) {
    const double level = feet.y;
    slide(feet, 1, step, obstacles);
    for (const int axis : {0, 2}) slide(feet, axis, motion[axis], obstacles);
    slide(feet, 1, level - feet.y, obstacles);
    return feet;
}

}  // namespace

Walker::Walker(glm::dvec3 eye)
    : feet_(eye - glm::dvec3(0, kEyeHeight, 0)), eye_before_tick_(eye), last_grounded_eye_(eye) {}

Cuboid Walker::body() const { return body_over(feet_); }

glm::dvec3 Walker::eye() const { return feet_ + glm::dvec3(0, kEyeHeight - eye_lag_, 0); }

bool Walker::steer(Camera& camera, World& world, const Input& input) {
    sprint_keys_.update(input);
    look_around(camera, input.look);
    const glm::dvec3 direction = movement_direction(camera, input);
    constexpr double kNearlyOneTick = kTick * 0.999;  // So that rounding never delays a tick.
    unspent_seconds_ += std::min(input.seconds, kLongestWalkFrame);
    while (unspent_seconds_ > kNearlyOneTick) {
        eye_before_tick_ = eye();
        tick(world, direction);
        unspent_seconds_ -= kTick;
    }
    // Depth alone is not enough, since someone may have built down there.
    const bool fell_out = velocity_.y <= -kTerminalSpeed &&
                          feet_.y < world.source().bounds().value_or(Box{}).min.y - kFallOutDepth;
    camera.position =
        fell_out ? last_grounded_eye_ : glm::mix(eye_before_tick_, eye(), unspent_seconds_ / kTick);
    return !fell_out;
}

void Walker::accelerate(const World& world, glm::dvec3 direction) {
    const Block& around = world.loaded_block(cell_at(feet_ + glm::dvec3(0, 0.4, 0)));
    const bool swimming = around.fluid != Fluid::none;
    const bool climbing = is_climbable(around);
    const double land_response = grounded_ || climbing ? kGroundResponse : kAirResponse;
    const double response = (swimming ? kWaterResponse : land_response) * kTick;

    glm::dvec3 wanted(direction.x, 0, direction.z);
    const double land_speed = sprint_keys_.fast() ? kRunningSpeed : kWalkingSpeed;
    if (wanted != glm::dvec3(0)) wanted = glm::normalize(wanted) * (swimming ? kSwimmingSpeed : land_speed);
    if (direction.y != 0) {
        wanted.y = direction.y * kSwimmingSpeed;
    } else {
        wanted.y = climbing && against_wall_ ? kSwimmingSpeed : -kSinkingSpeed;
    }
    const double falling = std::max(velocity_.y - kGravity * kTick, -kTerminalSpeed);
    velocity_ = glm::mix(velocity_, wanted, response);
    if (!swimming && !climbing) velocity_.y = falling;

    // A swimmer at the surface jumps out onto the bank.
    const bool at_bank = swimming && against_wall_ &&
                         world.loaded_block(cell_at(feet_ + glm::dvec3(0, 1, 0))).fluid == Fluid::none;
    if (direction.y > 0 && (at_bank || (grounded_ && !swimming))) velocity_.y = kJumpSpeed;
}

void Walker::tick(World& world, glm::dvec3 direction) {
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

    accelerate(world, direction);
    const glm::dvec3 motion = velocity_ * kTick;
    const bool stopped = slide(feet_, 1, motion.y, *obstacles);
    grounded_ = stopped && motion.y < 0;
    if (stopped) velocity_.y = 0;

    const auto progress = [&](glm::dvec3 end) { return std::hypot(end.x - feet_.x, end.z - feet_.z); };
    const glm::dvec3 level = move_horizontally(feet_, motion, 0, *obstacles);
    const glm::dvec3 stepped = move_horizontally(feet_, motion, grounded_ ? kHighestStep : 0, *obstacles);
    const glm::dvec3 end = progress(stepped) > progress(level) ? stepped : level;
    against_wall_ = false;
    for (const int axis : {0, 2}) {
        if (std::abs(end[axis] - feet_[axis] - motion[axis]) < kTouch) continue;
        velocity_[axis] = 0;
        against_wall_ = true;
    }
    eye_lag_ = (eye_lag_ + end.y - feet_.y) * (1 - kEyeResponse * kTick);
    feet_ = glm::clamp(end, -1.0 * limits::kCoordinate, 1.0 * limits::kCoordinate);
    if (grounded_) last_grounded_eye_ = eye();
}

}  // namespace voxatlas::app
