#include "voxatlas/sprites/sprite_animation.hpp"

#include <cmath>

#include "support/errors.hpp"

namespace voxatlas::test {
namespace {

TEST(SpriteAnimation, ShowsEachFrameForItsOwnTime) {
    const SpriteAnimation run{"run", {7, 3, 7, 5}, {100, 50, 1, 200}};
    EXPECT_DOUBLE_EQ(run.length_seconds(), 0.351);
    for (const double laps : {0, 1, 100'000}) {
        const double start = laps * run.length_seconds();
        for (std::size_t step = 0; step < 4; ++step) {
            EXPECT_EQ(run.step_at(start + run.start_seconds(step)), step);
            EXPECT_EQ(run.step_at(start + run.start_seconds(step + 1) - 0.0005), step);
        }
    }
    EXPECT_EQ(run.frame_at(0.12), 3);
}

TEST(SpriteAnimation, RestsOnItsLastFrameAfterItsPlays) {
    const SpriteAnimation jump{"jump", {1, 2}, {100, 100}, 2};
    EXPECT_EQ(jump.frame_at(0.25), 1);
    for (const double seconds : {0.4, 0.45, 1e300, HUGE_VAL}) EXPECT_EQ(jump.frame_at(seconds), 2);
}

TEST(SpriteAnimation, TakesAnyTimeButNeedsAFrame) {
    const SpriteAnimation run = SpriteAnimation::in_turn(3, 10);
    for (const double seconds : {-0.015, HUGE_VAL, std::nan("")}) EXPECT_EQ(run.frame_at(seconds), 0);
    EXPECT_THAT([] { return SpriteAnimation{"bare"}.frame_at(0); }, fails_with("bare", "0 frames"));
}

}  // namespace
}  // namespace voxatlas::test
