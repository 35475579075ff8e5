#include <algorithm>
#include <optional>
#include <vector>

#include "voxatlas/world/ray.hpp"

#include <gtest/gtest.h>

#include "support/registry.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/world/showcase.hpp"

namespace voxatlas::test {
namespace {

TEST(CastRay, HitsTheFaceThatItEntersWithinReach) {
    World world(make_showcase());
    EXPECT_FALSE(cast_ray(world, {0.5, 9, 0.5}, {0, -1, 0}, 20)) << "nothing is loaded yet";
    static_cast<void>(world.column({0, 0}));
    const RayHit hit = cast_ray(world, {-3, 0.9, 0.2}, {1, -0.1, 0.1}, 20).value();
    EXPECT_EQ(hit.face, Face::west);
    EXPECT_TRUE(hit.position == glm::ivec3(0));
    EXPECT_EQ(cast_ray(world, {0.5, 9, 0.5}, {0, -1, 0}, 8.1).value().face, Face::top);
    EXPECT_FALSE(cast_ray(world, {0.5, 9, 0.5}, {0, -1, 0}, 7.9));
}

TEST(CastRay, HitsOnlyThePartsThatItIsGiven) {
    World world(make_showcase());
    static_cast<void>(world.column({0, 0}));
    const PartsAt west_step = [](glm::dvec3 corner) {
        return std::vector{Cuboid{corner, corner + glm::dvec3(0.5, 0.25, 1)}};
    };
    EXPECT_EQ(cast_ray(world, {0.2, 9, 0.5}, {0, -1, 0}, 20, west_step).value().point.y, 0.25);
    EXPECT_EQ(cast_ray(world, {0.2, 9, 0.5}, {0, -1, 0}, 8.5, west_step), std::nullopt);
    EXPECT_EQ(cast_ray(world, {0.7, 9, 0.5}, {0, -1, 0}, 20, west_step), std::nullopt);
}

TEST(Showcase, HoldsEveryBlockOnce) {
    const Census census = take_census(*make_showcase());
    EXPECT_EQ(census.total(), shared_registry()->catalogue().size());
    EXPECT_EQ(std::ranges::max(census.counts), 1);
}

}  // namespace
}  // namespace voxatlas::test
