#include "voxatlas/blocks/registry.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "support/registry.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::test {
namespace {

Block resolved(std::string_view state) { return shared_registry()->resolve(state); }

std::string completed(std::string_view state) {
    return BlockRegistry::with_defaults(BlockState::parse(state)).text();
}

TEST(BlockRegistry, SaysHowABlockFillsItsCell) {
    EXPECT_EQ(resolved("minecraft:stone").fill, Fill::opaque);
    EXPECT_EQ(resolved("minecraft:oak_leaves[distance=3]").fill, Fill::leaves);
    EXPECT_EQ(resolved("glass").fill, Fill::glass);
    EXPECT_EQ(resolved("ice").fill, Fill::blended);
    EXPECT_EQ(resolved("water").fill, Fill::water);
    EXPECT_EQ(resolved("oak_slab").fill, Fill::shape);
    EXPECT_EQ(resolved("air").fill, Fill::none);
    EXPECT_EQ(resolved("barrier").fill, Fill::none);
}

TEST(BlockRegistry, KeepsWholeCubesOnTheGreedyPath) {
    for (const char* state : {"oak_slab[type=double]", "snow[layers=8]", "grass_block", "piston[facing=east]",
                              "red_glazed_terracotta[facing=west]", "crafter[orientation=up_east]"})
        EXPECT_EQ(resolved(state).fill, Fill::opaque) << state;
}

TEST(BlockRegistry, KeepsAnUnknownNameAndGivesItAStandIn) {
    const Block block = resolved("some_mod:gizmo[on=true]");
    EXPECT_FALSE(block.known);
    EXPECT_EQ(block.state, "some_mod:gizmo[on=true]");
    EXPECT_EQ(block.type, "stone");
}

TEST(BlockRegistry, LetsAStateChooseItsRow) {
    EXPECT_EQ(resolved("minecraft:grass_block[snowy=true]").type, "snowy_grass_block");
    EXPECT_EQ(resolved("minecraft:grass_block[snowy=false]").type, "grass_block");
    EXPECT_EQ(resolved("redstone_lamp[lit=true]").type, "redstone_lamp_on");
    EXPECT_EQ(resolved(vox_colour_state(255)).tile_number, 255);
}

TEST(BlockRegistry, KnowsOlderNames) {
    EXPECT_EQ(resolved("grass").type, "short_grass");
    EXPECT_EQ(resolved("grass_path").type, "dirt_path");
    EXPECT_EQ(resolved("redstone_lamp_on").light, 15);
    EXPECT_EQ(resolved("flowing_lava").fluid, Fluid::lava);
    EXPECT_TRUE(resolved("chain[axis=x]").known);
}

TEST(BlockRegistry, FillsInTheGamesDefaults) {
    EXPECT_EQ(completed("hopper"), "minecraft:hopper[enabled=true,facing=down]");
    EXPECT_EQ(completed("observer[powered=true]"), "minecraft:observer[facing=south,powered=true]");
    EXPECT_EQ(completed("oak_sign"), "minecraft:oak_sign[rotation=8,waterlogged=false]");
    EXPECT_EQ(completed("some_mod:hopper"), "some_mod:hopper");
}

TEST(BlockRegistry, LetsAStateChooseItsLight) {
    EXPECT_EQ(resolved("furnace").light, 0);
    EXPECT_EQ(resolved("furnace[lit=true]").light, 13);
    EXPECT_EQ(resolved("redstone_torch").light, 7);
    EXPECT_EQ(resolved("red_candle[candles=3,lit=true]").light, 9);
    EXPECT_EQ(resolved("waxed_weathered_copper_bulb[lit=true]").light, 8);
    EXPECT_EQ(resolved("light[level=5]").light, 5);
}

TEST(BlockRegistry, PutsWaterRoundWhatStandsInIt) {
    for (const char* state : {"kelp", "tall_seagrass", "fire_coral", "oak_fence[waterlogged=true]"})
        EXPECT_EQ(resolved(state).fluid, Fluid::water) << state;
    EXPECT_EQ(resolved("fire_coral[waterlogged=false]").fluid, Fluid::none);
}

TEST(BlockRegistry, GivesACustomBlockAnyShape) {
    for (const std::string& shape : BlockRegistry::shape_names()) {
        const BlockRegistry registry({.blocks = {{.name = "mygame:thing", .shape = shape, .light = 3}}});
        const Block block = registry.resolve("mygame:thing");
        EXPECT_EQ(block.form, shape);
        EXPECT_EQ(block.type, "mygame:thing");
        EXPECT_EQ(block.light, 3);
    }
}

TEST(BlockRegistry, RefusesACustomBlockOfNoKnownShape) {
    const RegistryOptions options{.blocks = {{.name = "mygame:thing", .shape = "blob"}}};
    EXPECT_THAT(
        [&] { const BlockRegistry registry(options); },
        testing::ThrowsMessage<Error>(testing::HasSubstr("mygame:thing: no shape is named \"blob\"")));
}

}  // namespace
}  // namespace voxatlas::test
