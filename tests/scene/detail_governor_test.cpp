#include "voxatlas/scene/detail_governor.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

namespace voxatlas {
namespace {

constexpr double kMonitorPeriod = 1.0 / 60;

// Returns how often the detail changed.
int run_governor(DetailGovernor& governor, double seconds, bool moving,
                 const std::function<double(double)>& cost_at) {
    int changes = 0;
    while (seconds > 0) {
        const double pixels = governor.cell_pixels();
        const double elapsed = std::max(cost_at(pixels), kMonitorPeriod);
        governor.note_frame({elapsed, cost_at(pixels), kMonitorPeriod, moving, true});
        changes += governor.cell_pixels() != pixels ? 1 : 0;
        seconds -= elapsed;
    }
    return changes;
}

TEST(DetailGovernor, FindsTheFinestDetailThatHoldsTheRate) {
    for (const auto& [cost_at_one_pixel, expected] :
         {std::pair(0.01, 1.5), {0.12, 3.0}, {0.5, 6.0}, {9.0, 8.0}}) {
        for (const bool software : {false, true}) {
            DetailGovernor governor(software);
            const auto cost_at = [cost = cost_at_one_pixel](double pixels) {
                return cost / (pixels * pixels);
            };
            run_governor(governor, 30, true, cost_at);
            EXPECT_EQ(governor.cell_pixels(), expected) << cost_at_one_pixel;
            EXPECT_EQ(run_governor(governor, 60, true, cost_at), 0);
        }
    }
}

TEST(DetailGovernor, RefinesAtRestHoweverSlowThatIs) {
    DetailGovernor governor(true);
    const auto slow = [](double /*pixels*/) { return 0.1; };
    run_governor(governor, 0.5, false, slow);
    EXPECT_EQ(governor.cell_pixels(), 8) << "a short pause is no rest";
    run_governor(governor, 1, false, slow);
    EXPECT_EQ(governor.cell_pixels(), 3);
    run_governor(governor, 0.1, true, slow);
    EXPECT_EQ(governor.cell_pixels(), 8);
}

TEST(DetailGovernor, TriesAStepThatWasTooSlowEverMoreRarely) {
    DetailGovernor governor(false);
    const auto cliff = [](double pixels) { return pixels < 3 ? 0.05 : 0.001; };
    run_governor(governor, 70, true, cliff);
    EXPECT_LE(run_governor(governor, 180, true, cliff), 4);
}

}  // namespace
}  // namespace voxatlas
