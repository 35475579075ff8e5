#pragma once

#include <array>
#include <vector>

namespace voxatlas {

/// Finds the finest level of detail that holds a window's frame rate. Times are in seconds.
///
///     renderer.set_cell_pixels(governor.cell_pixels());
///     governor.note_frame({...});
class DetailGovernor {
public:
    struct Frame {
        double elapsed;  ///< Since the last frame.
        double cost;     ///< Of drawing it, without any wait for the monitor.
        double budget;   ///< What a frame may cost: the monitor's period.
        bool moved;      ///< The camera moved or turned.
        bool complete;   ///< No column is still being meshed, so the cost is that of this detail.
    };

    /// How wide a coarse cell may be on screen, from the finest to the coarsest.
    static constexpr std::array kSteps{1.5, 2.0, 3.0, 4.0, 6.0, 8.0};
    /// A camera at rest gets this or finer, whatever it costs.
    static constexpr double kRestingPixels = 3;

    /// It starts coarse where a CPU draws.
    explicit DetailGovernor(bool software) : step_(software ? kSteps.size() - 1 : 2) {}

    void note_frame(const Frame& frame);
    [[nodiscard]] double cell_pixels() const;

private:
    void judge(double budget);

    std::size_t step_;           // While the camera moves.
    std::vector<double> costs_;  // Of the frames at that step since the last judgement.
    double sampled_for_ = 0;
    bool sampled_loading_ = false;
    double resting_for_ = 0;
    double hold_for_ = 0;  // Until a finer step may be tried.
    double next_hold_ =
        4;  // It doubles each time that a step proves too slow, so that detail cannot flicker.
};

}  // namespace voxatlas
