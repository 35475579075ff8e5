#include "voxatlas/sprites/sprite_animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "voxatlas/core/error.hpp"

namespace voxatlas {
namespace {

double total_ms(std::span<const std::uint32_t> durations) {
    return static_cast<double>(std::accumulate(durations.begin(), durations.end(), std::uint64_t{0}));
}

}  // namespace

SpriteAnimation SpriteAnimation::in_turn(std::size_t count, std::uint32_t duration_ms) {
    SpriteAnimation animation{.frames = std::vector<std::size_t>(count),
                              .durations_ms = std::vector<std::uint32_t>(count, duration_ms)};
    std::iota(animation.frames.begin(), animation.frames.end(), 0);
    return animation;
}

double SpriteAnimation::length_seconds() const { return start_seconds(durations_ms.size()); }

double SpriteAnimation::start_seconds(std::size_t step) const {
    return total_ms(std::span(durations_ms).first(std::min(step, durations_ms.size()))) / 1000;
}

std::size_t SpriteAnimation::step_at(double seconds) const {
    if (frames.empty() || frames.size() != durations_ms.size()) {
        throw Error(fmt::format("the animation \"{}\" has {} frames and {} durations", name, frames.size(),
                                durations_ms.size()));
    }
    constexpr double kRounding = 1e-4;  // So that start_seconds(n) is in step n.
    const double now_ms = std::floor(seconds * 1000 + kRounding);
    const double length_ms = total_ms(durations_ms);
    if (!loops() && now_ms >= length_ms * plays) return frames.size() - 1;
    if (!std::isfinite(now_ms) || now_ms < 0 || length_ms == 0) return 0;
    auto left_ms = static_cast<std::uint64_t>(std::fmod(now_ms, length_ms));
    std::size_t step = 0;
    while (left_ms >= durations_ms[step]) left_ms -= durations_ms[step++];
    return step;
}

}  // namespace voxatlas
