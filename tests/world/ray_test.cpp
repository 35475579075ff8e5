#include <algorithm>

#include "voxatlas/world/ray.hpp"

#include <gtest/gtest.h>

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

TEST(Showcase, HoldsEveryBlockOnce) {
    const Census census = take_census(*make_showcase());
    EXPECT_EQ(census.total(), BlockRegistry::builtin().catalogue().size());
    EXPECT_EQ(std::ranges::max(census.counts), 1);
}

}  // namespace
}  // namespace voxatlas::test
