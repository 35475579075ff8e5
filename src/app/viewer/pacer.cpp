#include "app/viewer/pacer.hpp"

#include <algorithm>

namespace voxatlas::app {

void Pacer::set_refresh_rate(int hertz) { refresh_period_ = 1.0 / (hertz > 0 ? hertz : 60); }

void Pacer::note_activity(double now) { active_until_ = now + kActiveSeconds; }

void Pacer::draw_by(double time) { deadline_ = std::min(deadline_, time); }

void Pacer::begin_frame(double now) {
    frame_start_ = now;
    deadline_ = kNever;
}

void Pacer::end_frame(double cpu_seconds) { costs_[frames_++ % costs_.size()] = cpu_seconds; }

double Pacer::earliest_frame() const {
    // A little early, so that a driver which does wait for the monitor never misses a refresh.
    constexpr double kShareOfPeriod = 0.97;
    return frame_start_ + kShareOfPeriod * refresh_period_;
}

double Pacer::next_frame() const {
    if (!idle()) return earliest_frame();
    // The median, so that one slow frame does not freeze the water.
    auto costs = costs_;
    std::ranges::sort(costs);
    const double affordable = frame_start_ + costs[costs.size() / 2] / kIdleShare;
    return std::max(earliest_frame(), std::min(affordable, deadline_));
}

}  // namespace voxatlas::app
