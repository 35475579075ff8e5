#include "voxatlas/scene/camera.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <random>
#include <utility>

#include "voxatlas/scene/framing.hpp"
#include "voxatlas/scene/frustum.hpp"

namespace voxatlas::test {
namespace {

constexpr double kAspect = 16.0 / 9;

/// From -1 to 1 inside the picture, with the depth ahead of the eye as z.
glm::dvec3 project(const Camera& camera, glm::dvec3 point) {
    const glm::dvec3 offset = point - camera.position;
    const glm::dvec4 clip = camera.view_projection(kAspect, 0.1, 1000) * glm::dvec4(offset, 1);
    return {clip.x / clip.w, clip.y / clip.w, glm::dot(offset, camera.forward())};
}

double reach_in_picture(glm::dvec3 projected) {
    return std::max(std::abs(projected.x), std::abs(projected.y));
}

TEST(Camera, LooksNorthThenEastThenUp) {
    EXPECT_LT(glm::distance(Camera{}.forward(), {0, 0, -1}), 1e-12);
    EXPECT_LT(glm::distance(Camera{.yaw = 90}.forward(), {1, 0, 0}), 1e-12);
    EXPECT_LT(glm::distance(Camera{.pitch = 90}.forward(), {0, 1, 0}), 1e-12);
    EXPECT_LT(glm::distance(Camera{.pitch = -90}.up(), {0, 0, -1}), 1e-12);
}

TEST(Camera, ProjectsByFieldOfViewOrHeight) {
    EXPECT_LT(glm::distance(project({.fov = 90}, {5 * kAspect, 10, -10}), {0.5, 1, 10}), 1e-9);
    EXPECT_LT(glm::distance(project({.ortho_height = 8}, {0, -2, -70}), {0, -0.5, 70}), 1e-9);
}

TEST(Camera, FramesABoxTightly) {
    const Box box{{-10, 5, 20}, {50, 25, 33}};
    for (const Camera& turned :
         {Camera{.yaw = 30, .pitch = -25}, Camera{.yaw = 200, .pitch = -80, .ortho_height = 1}}) {
        const Camera camera = framing(turned, box, kAspect);
        double reach = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 at =
                project(camera, box.min + box.size() * glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2));
            EXPECT_GT(at.z, 0);
            reach = std::max(reach, reach_in_picture(at));
        }
        EXPECT_GT(reach, 0.8);
        EXPECT_LT(reach, 1);
    }
}

TEST(Frustum, KeepsWhatIsInThePictureAndCullsWhatIsFarFromIt) {
    std::mt19937 random(1);
    const auto within = [&](int most) { return static_cast<int>(random() % (2 * most + 1)) - most; };
    for (int trial = 0; trial < 3000; ++trial) {
        Camera camera{.position = {1e8, 0, -1e8}, .yaw = 1.0 * within(180), .pitch = 1.0 * within(90)};
        if (trial % 2 == 0) camera.ortho_height = 60;
        const glm::ivec3 block = glm::ivec3(camera.position) + glm::ivec3{within(99), within(99), within(99)};
        const glm::dvec3 at = project(camera, block);
        const bool seen = Frustum(camera, kAspect).may_see({block, block + 1});
        const bool inside = at.z > 0 && reach_in_picture(at) < 1;
        const bool far_outside = at.z < -2 || (at.z > 10 && reach_in_picture(at) > 1.5);
        ASSERT_TRUE(seen ? !far_outside : !inside) << "trial " << trial;
    }
}

TEST(Frustum, GivesTheDepthsOfABox) {
    EXPECT_EQ(Frustum({}, kAspect).depth_range({{3, 3, -20}, {4, 4, -5}}), std::pair(5.0, 20.0));
}

}  // namespace
}  // namespace voxatlas::test
