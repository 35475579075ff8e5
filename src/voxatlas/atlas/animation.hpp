#pragma once

#include <cstdint>
#include <vector>

#include "voxatlas/image/image.hpp"

namespace voxatlas {

inline constexpr int kTicksPerSecond = 20;
inline constexpr int kMaxAnimationSteps = 1024;
inline constexpr int kMaxStepTicks = 72000;

/// The pictures that one tile shows in turn, for ever. There is at least one step.
struct Animation {
    struct Step {
        int frame;
        int ticks;
    };

    std::vector<Image> frames;
    std::vector<Step> steps;

    [[nodiscard]] static Animation in_order(std::vector<Image> pictures, int ticks) {
        Animation animation{std::move(pictures)};
        for (int frame = 0; frame < std::ssize(animation.frames); ++frame)
            animation.steps.push_back({frame, ticks});
        return animation;
    }

    [[nodiscard]] static Animation still(Image picture) { return in_order({std::move(picture)}, 1); }

    [[nodiscard]] int frame_at(double seconds) const {
        std::int64_t length = 0;
        for (const Step& step : steps) length += step.ticks;
        std::int64_t tick = static_cast<std::int64_t>(seconds * kTicksPerSecond) % length;
        auto step = steps.begin();
        for (; tick >= step->ticks; ++step) tick -= step->ticks;
        return step->frame;
    }
};

}  // namespace voxatlas
