#include "voxatlas/scene/sky.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

namespace voxatlas::test {
namespace {

TEST(Sky, TheSunRisesInTheEastAndTurnsRoundThePole) {
    EXPECT_NEAR(sky_at(6).to_sun.x, 1, 1e-5);
    EXPECT_GT(sky_at(12).to_sun.y, 0.85);
    EXPECT_NEAR(sky_at(18).to_sun.x, -1, 1e-5);
    for (int hour = 0; hour < 24; ++hour) {
        const Sky sky = sky_at(hour);
        EXPECT_NEAR(glm::length(sky.to_sun), 1, 1e-5);
        EXPECT_NEAR(glm::dot(sky.to_sun, sky.pole), 0, 1e-5);
        EXPECT_GE(sky.to_shine.y, 0);
    }
}

TEST(Sky, MidnightIsDarkButNotBlack) {
    const Sky midnight = sky_at(0);
    EXPECT_LT(midnight.daylight.g, 0.12 * sky_at(12).daylight.g);
    EXPECT_GT(midnight.daylight.g, 0.04);
    EXPECT_GT(midnight.nadir.b, 0.02);
}

TEST(Sky, StarsFadeBeforeSunrise) {
    EXPECT_EQ(sky_at(0).starlight, 1);
    EXPECT_NEAR(sky_at(5.5).starlight, 0.5, 0.2);
    EXPECT_EQ(sky_at(6).starlight, 0);
}

TEST(Sky, DuskIsWarm) {
    const Sky dusk = sky_at(18);
    EXPECT_GT(dusk.glow.r, 2 * dusk.glow.g);
    EXPECT_GT(dusk.cloud_light.r, 2 * dusk.cloud_light.b);
    EXPECT_GT(dusk.daylight.r, 1.5 * dusk.daylight.b);
}

TEST(Sky, NothingJumpsFromOneMinuteToTheNext) {
    for (int minute = 0; minute < 24 * 60; ++minute) {
        const Sky before = sky_at(minute / 60.0), after = sky_at((minute + 1) % (24 * 60) / 60.0);
        for (const auto colour :
             {&Sky::zenith, &Sky::horizon, &Sky::nadir, &Sky::glow, &Sky::daylight, &Sky::cloud_light})
            ASSERT_LT(glm::distance(before.*colour, after.*colour), 0.03) << minute;
        // The glint moves from the sun to the moon only while it is out.
        if (glm::dot(before.to_shine, after.to_shine) < 0) {
            EXPECT_LT(glm::length(after.shine), 0.03);
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
