#include <gtest/gtest.h>

#include <map>
#include <string>
#include <string_view>

#include "support/registry.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::test {
namespace {

Block block_named(std::string_view state) { return shared_registry()->resolve(state); }

TEST(BlockRules, GiveAShapeItsMaterialsTiles) {
    for (const auto& [name, type] :
         std::map<std::string, std::string>{{"dark_oak_stairs", "dark_oak_planks"},
                                            {"stone_brick_wall", "stone_bricks"},
                                            {"smooth_quartz_slab", "quartz_block"},
                                            {"waxed_oxidized_cut_copper_stairs", "oxidized_copper"},
                                            {"red_stained_glass_pane", "red_stained_glass"},
                                            {"bamboo_fence", "bamboo_planks"},
                                            {"lime_bed", "lime_wool"},
                                            {"soul_wall_torch", "soul_torch"}}) {
        const Block block = block_named(name);
        EXPECT_EQ(block.type, type) << name;
        EXPECT_TRUE(block.known && block.fill == Fill::shape) << name;
    }
    EXPECT_EQ(block_named("oak_slab[type=double]").fill, Fill::opaque);
    EXPECT_EQ(block_named("red_stained_glass_pane").shape->pass, Pass::blended);
}

TEST(BlockRules, GuessAStandInFromTheName) {
    for (const auto& [name, type] : std::map<std::string, std::string>{{"amod:maple_stairs", "oak_planks"},
                                                                       {"amod:maple_leaves", "oak_leaves"},
                                                                       {"shiny_cobblestone", "cobblestone"},
                                                                       {"xyzzy", "stone"}}) {
        EXPECT_EQ(block_named(name).type, type) << name;
        EXPECT_FALSE(block_named(name).known) << name;
    }
    EXPECT_EQ(block_named("amod:maple_stairs").shape->joining, Joining::stairs);
}

TEST(BlockRules, TurnCubesByTheirState) {
    const auto side = [](std::string_view state, Face face) {
        return block_named(state).faces[index_of(face)];
    };
    EXPECT_EQ(axis_of(side("oak_log[axis=x]", Face::east).face), 1);
    EXPECT_EQ(side("oak_log[axis=x]", Face::south).quarter_turns % 2, 1);
    EXPECT_EQ(side("furnace[facing=west]", Face::west).face, Face::north);
    EXPECT_EQ(side("furnace[facing=west]", Face::west).quarter_turns, 0);
    EXPECT_EQ(side("piston[facing=south]", Face::south).face, Face::top);
    EXPECT_EQ(side("barrel[facing=down]", Face::bottom).face, Face::top);
}

TEST(BlockRules, KnowAndCanDrawTheWholeCatalogue) {
    for (const std::string& state : shared_registry()->catalogue()) {
        const Block block = block_named(state);
        EXPECT_TRUE(block.known) << state;
        EXPECT_TRUE(block.fill > Fill::shape || !block.shape->faces.empty()) << state;
    }
}

}  // namespace
}  // namespace voxatlas::test
