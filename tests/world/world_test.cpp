#include <memory>

#include "voxatlas/world/world.hpp"

#include <gtest/gtest.h>

#include "support/sources.hpp"
#include "voxatlas/core/parallel.hpp"

namespace voxatlas::test {
namespace {

TEST(World, LoadsAColumnOnceWhicheverThreadsAsk) {
    const auto floor = std::make_shared<EndlessFloor>();
    World world(floor);
    parallel_for(200, 4, [&](std::size_t index, int /*worker*/) {
        static_cast<void>(world.surroundings({index % 4, 0}));
    });
    EXPECT_EQ(floor->loads(), 6 * 3);
}

TEST(World, FindsBlocksAndNeighbours) {
    const auto build = build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"}, {{{32, 32, 31}, {33, 33, 32}}, "dirt"}});
    const BlockId dirt = build->intern("dirt");
    World world(build);
    EXPECT_EQ(world.block({32, 32, 31}), dirt);
    EXPECT_EQ(world.block({-32, 0, 0}), kAir);
    EXPECT_EQ(world.surroundings({0, 1}).around(0).block({32, 32, -1}), dirt);
}

TEST(World, DropsWhatWasUsedLongestAgoPastItsBudget) {
    const auto floor = std::make_shared<EndlessFloor>();
    World world(floor, 16 << 10);
    for (int x = 1; x <= 1000; ++x) {
        static_cast<void>(world.column({0, 0}));
        static_cast<void>(world.column({x, 0}));
    }
    EXPECT_LT(world.loaded_columns(), 200U);
    EXPECT_EQ(floor->loads(), 1001);
    EXPECT_NE(world.block({32, 0, 0}), kAir);
    EXPECT_EQ(floor->loads(), 1002);
}

TEST(World, TellsEachListenerOfEachEditWhileItLives) {
    World world(std::make_shared<EndlessFloor>());
    const BlockId dirt = world.blocks().intern("dirt");
    int first = 0;
    int second = 0;
    const EditListener lasting(
        world, [&](const BlockEdit& edit) { first += block_in(&edit.column, edit.position) == dirt; });
    {
        const EditListener brief(world, [&](const BlockEdit& /*edit*/) { ++second; });
        parallel_for(40, 4, [&](std::size_t x, int /*worker*/) { world.set_block({x, 50, 0}, dirt); });
    }
    world.set_block({0, 51, 0}, dirt);
    EXPECT_EQ(first, 41);
    EXPECT_EQ(second, 40);
    for (int x = 0; x < 40; ++x) EXPECT_EQ(world.block({x, 50, 0}), dirt) << x;
}

TEST(World, ASnapshotOutlivesItsColumns) {
    World world(std::make_shared<EndlessFloor>());
    const Surroundings snapshot = world.surroundings({0, 0});
    ColumnPins(world).set({});
    EXPECT_EQ(world.loaded_columns(), 0U);
    EXPECT_NE(snapshot.around(0).block({-1, 0, -1}), kAir);
}

}  // namespace
}  // namespace voxatlas::test
