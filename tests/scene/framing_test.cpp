#include "voxatlas/scene/framing.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <limits>

#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

/// A steeple on a low hall, which leave most of their box empty.
class BlockFraming : public testing::Test {
protected:
    static constexpr double kAspect = 1.5;
    static constexpr std::array<Box, 2> kParts{{{{0, 0, 0}, {70, 4, 9}}, {{30, 0, 3}, {33, 50, 40}}}};

    /// The left, bottom, right and top of the blocks, in a picture that runs from -1 to 1.
    static glm::dvec4 outline_in(const Camera& camera) {
        glm::dvec2 low(std::numeric_limits<double>::max());
        glm::dvec2 high(-low);
        for (const Box& part : kParts) {
            for (int corner = 0; corner < 8; ++corner) {
                const glm::dvec3 place =
                    part.min + part.size() * glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
                const glm::dvec4 clip =
                    camera.view_projection(kAspect, 1, 2) * glm::dvec4(place - camera.position, 1);
                low = glm::min(low, glm::dvec2(clip) / clip.w);
                high = glm::max(high, glm::dvec2(clip) / clip.w);
            }
        }
        return {low, high};
    }

    World world_{build_of({{kParts[0], "stone"}, {kParts[1], "stone"}})};
    BlockFramer framer_{world_, world_.bounds().value()};
};

TEST_F(BlockFraming, FillsThePictureFromAnyAngle) {
    for (const double pitch : {-90.0, -35.0, 0.0, 40.0}) {
        for (double yaw = 0; yaw < 360; yaw += 50) {
            const glm::dvec4 edges =
                outline_in(framer_.frame({.yaw = yaw, .pitch = pitch, .fov = 40}, kAspect));
            EXPECT_TRUE(glm::all(glm::lessThan(glm::abs(edges), glm::dvec4(0.95)))) << yaw << ' ' << pitch;
            EXPECT_GT(std::max(edges.z - edges.x, edges.w - edges.y), 2 * 0.93) << yaw << ' ' << pitch;
        }
    }
}

TEST_F(BlockFraming, FindsTheFootprintInALooseBox) {
    const Box tight = world_.bounds().value();
    const Box loose{tight.min - glm::ivec3(70, 9, 3), tight.max + glm::ivec3(1, 8, 40)};
    EXPECT_EQ(BlockFramer(world_, loose).footprint(),
              (Box{{tight.min.x, loose.min.y, tight.min.z}, {tight.max.x, loose.max.y, tight.max.z}}));
}

TEST_F(BlockFraming, TurnsRoundOneAxisAndCutsNothingOff) {
    const std::vector<Camera> cameras = framer_.turntable({.yaw = 10, .pitch = -25}, kAspect, 12);
    const glm::dvec3 centre(35, 25, 20);
    ASSERT_EQ(cameras.size(), 12U);
    EXPECT_DOUBLE_EQ(cameras[3].yaw, 100);
    for (const Camera& camera : cameras) {
        EXPECT_TRUE(glm::all(glm::lessThan(glm::abs(outline_in(camera)), glm::dvec4(0.95))));
        EXPECT_NEAR(glm::distance(camera.position, centre), glm::distance(cameras[0].position, centre), 1e-9);
        EXPECT_NEAR(camera.position.y, cameras[0].position.y, 1e-9);
    }
}

}  // namespace
}  // namespace voxatlas::test
