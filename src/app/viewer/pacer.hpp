#pragma once

#include <array>
#include <cstddef>
#include <limits>

namespace voxatlas::app {

/// Decides when a window draws: at the monitor's rate while something happens, and otherwise at a rate that
/// uses only a small share of one core. Times are seconds on any one clock.
class Pacer {
public:
    static constexpr double kActiveSeconds = 2;  ///< The full rate lasts this long after any activity.
    static constexpr double kIdleShare = 0.025;  ///< Of one core.

    /// A rate of 0, which a virtual display reports, counts as 60.
    void set_refresh_rate(int hertz);
    /// Records activity: something has happened or is moving.
    void note_activity(double now);
    /// The next frame is wanted by `time`, whatever it costs.
    void draw_by(double time);

    void begin_frame(double now);
    /// `cpu_seconds` counts every thread, since a software driver draws on threads of its own.
    void end_frame(double cpu_seconds);

    [[nodiscard]] bool idle() const { return frame_start_ >= active_until_; }
    [[nodiscard]] double refresh_period() const { return refresh_period_; }
    /// No frame starts before this, even where the driver does not wait for the monitor.
    [[nodiscard]] double earliest_frame() const;
    [[nodiscard]] double next_frame() const;

private:
    static constexpr double kNever = std::numeric_limits<double>::infinity();

    double refresh_period_ = 1.0 / 60;
    double frame_start_ = -kNever;
    double active_until_ = -kNever;
    double deadline_ = kNever;
    std::array<double, 5> costs_{};  // Of the last frames, in a ring.
    std::size_t frames_ = 0;
};

}  // namespace voxatlas::app
