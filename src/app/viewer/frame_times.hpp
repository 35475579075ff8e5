#pragma once

#include <cstddef>
#include <deque>

namespace voxatlas::app {

/// How long the last frames took to make, in milliseconds. Every figure is 0 before the first frame.
class FrameTimes {
public:
    static constexpr std::size_t kKept = 180;  ///< Three seconds at 60 a second.

    void add(double ms);

    /// Oldest first.
    [[nodiscard]] const std::deque<double>& all() const { return times_; }
    [[nodiscard]] double median() const;
    [[nodiscard]] double worst() const;
    /// The top of a graph of them: 33.3 ms, doubled until it is at least twice the median.
    [[nodiscard]] double graph_top() const;

private:
    std::deque<double> times_;
};

}  // namespace voxatlas::app
