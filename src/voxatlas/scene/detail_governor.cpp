#include "voxatlas/scene/detail_governor.hpp"

#include <algorithm>

namespace voxatlas {
namespace {

// Longer than the pause between two strokes of a mouse.
constexpr double kRestSeconds = 0.8;

constexpr double kSampleSeconds = 0.5;
constexpr std::size_t kLeastSamples = 5;

}  // namespace

double DetailGovernor::cell_pixels() const {
    return resting_for_ >= kRestSeconds ? std::min(kSteps[step_], kRestingPixels) : kSteps[step_];
}

void DetailGovernor::note_frame(const Frame& frame) {
    const bool drawn_at_step = cell_pixels() == kSteps[step_];
    resting_for_ = frame.moved ? 0 : resting_for_ + frame.elapsed;
    hold_for_ -= frame.elapsed;
    if (!drawn_at_step) return;

    costs_.push_back(frame.cost);
    sampled_for_ += frame.elapsed;
    // A flight is never complete, but then it is as complete as it will get.
    sampled_loading_ |= !frame.complete && !frame.moved;
    if (sampled_for_ >= kSampleSeconds && costs_.size() >= kLeastSamples) judge(frame.budget);
}

void DetailGovernor::judge(double budget) {
    const auto middle = costs_.begin() + std::ssize(costs_) / 2;
    std::ranges::nth_element(costs_, middle);
    if (*middle > budget && step_ + 1 < kSteps.size()) {
        ++step_;
        hold_for_ = next_hold_;
        next_hold_ *= 2;
    } else if (step_ > 0 && hold_for_ <= 0 && !sampled_loading_) {
        // The number of quads grows at most with the square of the detail.
        const double finer = kSteps[step_] / kSteps[step_ - 1];
        if (*middle * finer * finer < budget) --step_;
    }
    costs_.clear();
    sampled_for_ = 0;
    sampled_loading_ = false;
}

}  // namespace voxatlas
