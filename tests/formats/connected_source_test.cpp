#include "voxatlas/formats/detail/connected_source.hpp"

#include <gmock/gmock.h>

#include <string>

#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

BlockList connected(const BlockList& blocks) {
    return list_blocks(*detail::with_connections(build_from(blocks)));
}

TEST(Connections, FencesAndPanesJoinTheirKindAndCubesAcrossColumns) {
    const BlockList blocks = connected({{{0, 0, 0}, "stone"},
                                        {{31, 0, 1}, "oak_fence"},
                                        {{32, 0, 1}, "birch_fence"},
                                        {{31, 0, 0}, "stone"},
                                        {{31, 0, 2}, "nether_brick_fence"},
                                        {{30, 0, 1}, "glass_pane"},
                                        {{29, 0, 1}, "iron_bars"},
                                        {{30, 0, 2}, "oak_leaves"},
                                        {{33, 0, 1}, "oak_fence_gate[facing=north]"}});
    EXPECT_EQ(blocks.at({31, 0, 1}), "minecraft:oak_fence[east=true,north=true,south=false,west=false]");
    EXPECT_EQ(blocks.at({32, 0, 1}), "minecraft:birch_fence[east=true,north=false,south=false,west=true]");
    EXPECT_EQ(blocks.at({30, 0, 1}), "minecraft:glass_pane[east=false,north=false,south=false,west=true]");
}

TEST(Connections, AWallHasAPostExceptInAStraightRun) {
    const BlockList blocks =
        connected({{{0, 0, 0}, "brick_wall"}, {{1, 0, 0}, "brick_wall"}, {{2, 0, 0}, "stone"}});
    EXPECT_EQ(blocks.at({0, 0, 0}), "minecraft:brick_wall[east=low,north=none,south=none,up=true,west=none]");
    EXPECT_EQ(blocks.at({1, 0, 0}), "minecraft:brick_wall[east=low,north=none,south=none,up=false,west=low]");
}

TEST(Connections, DoorHalvesShareWhatEachKnows) {
    EXPECT_EQ(
        connected({{{0, 0, 0}, "oak_door[facing=east,half=lower,open=true]"},
                   {{0, 1, 0}, "oak_door[half=upper,hinge=right,powered=false]"}}),
        (BlockList{
            {{0, 0, 0}, "minecraft:oak_door[facing=east,half=lower,hinge=right,open=true,powered=false]"},
            {{0, 1, 0}, "minecraft:oak_door[facing=east,half=upper,hinge=right,open=true,powered=false]"}}));
}

TEST(Connections, StairsTurnCorners) {
    const BlockList blocks =
        connected({{{0, 0, 1}, "oak_stairs[facing=north]"}, {{0, 0, 0}, "oak_stairs[facing=west]"}});
    EXPECT_EQ(blocks.at({0, 0, 1}), "minecraft:oak_stairs[facing=north,shape=outer_left]");
    EXPECT_EQ(blocks.at({0, 0, 0}), "minecraft:oak_stairs[facing=west,shape=straight]");
}

TEST(Connections, TwoChestsAreOneLargeOne) {
    EXPECT_EQ(connected({{{0, 0, 0}, "chest[facing=north]"}, {{1, 0, 0}, "chest[facing=north]"}}),
              (BlockList{{{0, 0, 0}, "minecraft:chest[facing=north,type=left]"},
                         {{1, 0, 0}, "minecraft:chest[facing=north,type=right]"}}));
}

TEST(Connections, WireClimbsAndRunsOn) {
    const BlockList blocks =
        connected({{{0, 0, 0}, "redstone_wire"}, {{1, 0, 0}, "stone"}, {{1, 1, 0}, "redstone_wire"}});
    EXPECT_EQ(blocks.at({0, 0, 0}), "minecraft:redstone_wire[east=up,north=none,south=none,west=side]");
    EXPECT_EQ(blocks.at({1, 1, 0}), "minecraft:redstone_wire[east=side,north=none,south=none,west=side]");
}

TEST(Connections, ThoseThatAStateGivesStay) {
    const BlockList blocks{{{0, 0, 0}, "minecraft:oak_fence[east=false,north=true,south=false,west=false]"},
                           {{1, 0, 0}, "minecraft:stone"}};
    EXPECT_EQ(connected(blocks), blocks);
}

}  // namespace
}  // namespace voxatlas::test
