#include "app/viewer/flight.hpp"

#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <map>
#include <set>

namespace voxatlas::test {
namespace {

constexpr double kFlightSpeed = 10;

/// Holds `keys` for a second, then coasts for another.
Camera after_flight(Camera camera, const std::set<int>& keys, int frame_rate = 60,
                    app::Flight flight = app::Flight(kFlightSpeed)) {
    for (int frame = 0; frame < 2 * frame_rate; ++frame) {
        flight.steer(camera,
                     {.held = frame < frame_rate ? keys : std::set<int>(), .seconds = 1.0 / frame_rate});
    }
    return camera;
}

TEST(Flight, EndsInTheSamePlaceAtAnyFrameRate) {
    const auto end_at = [](int frame_rate) {
        return after_flight({.yaw = 20}, {GLFW_KEY_W, GLFW_KEY_D, GLFW_KEY_SPACE}, frame_rate).position;
    };
    EXPECT_NEAR(glm::length(end_at(60)), kFlightSpeed, 0.01);
    for (const int frame_rate : {5, 30, 240}) EXPECT_LT(glm::distance(end_at(frame_rate), end_at(60)), 1e-9);
}

TEST(Flight, MovesLevelWithTheGroundWhereverItLooks) {
    const std::map<int, glm::dvec3> facing_east{
        {GLFW_KEY_W, {1, 0, 0}}, {GLFW_KEY_S, {-1, 0, 0}},    {GLFW_KEY_A, {0, 0, -1}},
        {GLFW_KEY_D, {0, 0, 1}}, {GLFW_KEY_SPACE, {0, 1, 0}}, {GLFW_KEY_LEFT_SHIFT, {0, -1, 0}}};
    for (const auto& [key, way] : facing_east) {
        EXPECT_LT(glm::distance(after_flight({.yaw = 90, .pitch = -60}, {key}).position, way * kFlightSpeed),
                  0.01)
            << key;
    }
}

TEST(Flight, GoesFasterAfterTab) {
    app::Flight flight(kFlightSpeed);
    Camera camera;
    flight.steer(camera, {.keys = {{GLFW_KEY_TAB, 0}}});
    EXPECT_GT(glm::length(after_flight(camera, {GLFW_KEY_W}, 60, flight).position), 2 * kFlightSpeed);
}

TEST(Flight, TurnsWithTheMouseAndStopsAtStraightUp) {
    Camera camera;
    app::Flight(kFlightSpeed).steer(camera, {.look = {100, -99999}});
    EXPECT_GT(camera.forward().y, 0.99);
    EXPECT_EQ(camera.pitch, 90);
    EXPECT_GT(camera.yaw, 0);
    EXPECT_LT(camera.yaw, 90);
}

}  // namespace
}  // namespace voxatlas::test
