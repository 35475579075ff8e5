#include "app/viewer/pacer.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "app/viewer/frame_times.hpp"

namespace voxatlas::test {
namespace {

class Pacing : public testing::Test {
protected:
    Pacing() { pacer_.note_activity(0); }

    /// Returns the number of frames that start in the next `seconds`.
    int draw_for(double seconds, double cost) {
        const double end = now_ + seconds;
        int frames = 0;
        for (; (now_ = std::max(now_, pacer_.next_frame())) < end; ++frames) {
            pacer_.begin_frame(now_);
            pacer_.end_frame(cost);
            now_ += cost;
        }
        now_ = end;
        return frames;
    }

    app::Pacer pacer_;
    double now_ = 0;
};

TEST_F(Pacing, KeepsToTheMonitorWhileActive) {
    pacer_.set_refresh_rate(0);
    EXPECT_NEAR(draw_for(1, 0.001), 61, 1);
    pacer_.set_refresh_rate(144);
    EXPECT_NEAR(draw_for(1, 0.001), 146, 3);
}

TEST_F(Pacing, SpendsItsShareOfACoreWhenIdle) {
    for (const double cost : {0.001, 0.02, 0.3}) {
        draw_for(10, cost);
        EXPECT_TRUE(pacer_.idle());
        EXPECT_NEAR(draw_for(600, cost) * cost / 600, app::Pacer::kIdleShare, 0.001) << cost;
    }
}

TEST_F(Pacing, NeverOutrunsTheMonitorHoweverCheapAFrameIs) { EXPECT_NEAR(draw_for(10, 0), 610, 10); }

TEST_F(Pacing, DrawsAtOnceWhenStirred) {
    draw_for(5, 0.3);
    ASSERT_GT(pacer_.next_frame(), now_);
    pacer_.note_activity(now_);
    EXPECT_LE(pacer_.next_frame(), now_);
}

TEST_F(Pacing, MeetsADeadlineOnce) {
    draw_for(5, 0.3);
    pacer_.draw_by(6);
    pacer_.draw_by(7);
    EXPECT_EQ(pacer_.next_frame(), 6);
    EXPECT_EQ(draw_for(5, 0.3), 1);
}

TEST_F(Pacing, IgnoresOneSlowFrame) {
    draw_for(5, 0.001);
    pacer_.begin_frame(now_);
    pacer_.end_frame(1);
    EXPECT_LT(pacer_.next_frame(), now_ + 0.1);
}

TEST(FrameTimes, ForgetOldFramesAndFitTheGraphToTheRest) {
    app::FrameTimes times;
    EXPECT_EQ(times.median() + times.worst(), 0);
    for (const double ms : {5, 900, 7}) times.add(ms);
    EXPECT_EQ(times.median(), 7);
    EXPECT_EQ(times.worst(), 900);
    EXPECT_NEAR(times.graph_top(), 33.3, 0.1);
    for (std::size_t frame = 0; frame < app::FrameTimes::kKept; ++frame) times.add(50);
    EXPECT_EQ(times.worst(), 50);
    EXPECT_NEAR(times.graph_top(), 133.3, 0.1);
}

}  // namespace
}  // namespace voxatlas::test
