#include "app/viewer/frame_times.hpp"

#include <algorithm>
#include <vector>

namespace voxatlas::app {

void FrameTimes::add(double ms) {
    if (times_.size() == kKept) times_.pop_front();
    times_.push_back(ms);
}

double FrameTimes::median() const {
    std::vector<double> sorted(times_.begin(), times_.end());
    std::ranges::sort(sorted);
    return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

double FrameTimes::worst() const { return times_.empty() ? 0 : std::ranges::max(times_); }

double FrameTimes::graph_top() const {
    const double least = 2 * median();
    double top = 1000.0 / 30;
    while (top < least) top *= 2;
    return top;
}

}  // namespace voxatlas::app
