#include <gtest/gtest.h>

#include <map>
#include <string>
#include <string_view>

#include "support/registry.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::test {
namespace {

Block block_named(std::string_view state) { return shared_registry()->resolve(state); }

/// Of the face that stands for its north side.
std::string texture_of_block(const Block& block) {
    return block.cube->variants[0][index_of(Face::north)].material.texture;
}

TEST(BlockRules, GiveAShapeItsMaterialsTextures) {
    for (const auto& [name, texture] :
         std::map<std::string, std::string>{{"dark_oak_stairs", "dark_oak_planks"},
                                            {"stone_brick_wall", "stone_bricks"},
                                            {"smooth_quartz_slab", "quartz_block_bottom"},
                                            {"waxed_oxidized_cut_copper_stairs", "oxidized_cut_copper"},
                                            {"red_stained_glass_pane[east=true]", "red_stained_glass"},
                                            {"bamboo_stairs", "bamboo_planks"},
                                            {"red_wool_stairs", "red_wool"},
                                            {"lime_carpet", "lime_wool"},
                                            {"soul_wall_torch", "soul_torch"}}) {
        const Block block = block_named(name);
        EXPECT_EQ(texture_of_block(block), block_texture(texture)) << name;
        EXPECT_TRUE(block.known && block.fill == Fill::shape) << name;
    }
    EXPECT_EQ(block_named("oak_slab[type=double]").fill, Fill::opaque);
    EXPECT_EQ(texture_of_block(block_named("lime_bed")), "minecraft:entity/bed/lime");
    const Block pane = block_named("red_stained_glass_pane");
    for (const ShapeFace& face : pane.shape->faces) EXPECT_EQ(face.pass, Pass::blended);
}

TEST(BlockRules, GuessAStandInFromTheName) {
    for (const auto& [name, texture] :
         std::map<std::string, std::string>{{"amod:maple_stairs", "oak_planks"},
                                            {"amod:maple_leaves", "oak_leaves"},
                                            {"shiny_cobblestone", "cobblestone"},
                                            {"xyzzy", "stone"}}) {
        EXPECT_EQ(texture_of_block(block_named(name)), block_texture(texture)) << name;
        EXPECT_FALSE(block_named(name).known) << name;
    }
    EXPECT_EQ(block_named("amod:maple_stairs").shape->joint.joining, Joining::stairs);
}

TEST(BlockRules, TurnCubesByTheirState) {
    const auto side = [](std::string_view state, Face face) {
        return block_named(state).cube->variants[0][index_of(face)];
    };
    EXPECT_EQ(axis_of(side("oak_log[axis=x]", Face::east).material.side), 1);
    EXPECT_EQ(side("oak_log[axis=x]", Face::south).quarter_turns % 2, 1);
    EXPECT_EQ(side("furnace[facing=west]", Face::west).material.side, Face::north);
    EXPECT_EQ(side("furnace[facing=west]", Face::west).quarter_turns, 0);
    EXPECT_EQ(side("piston[facing=south]", Face::south).material.side, Face::top);
    EXPECT_EQ(side("barrel[facing=down]", Face::bottom).material.side, Face::top);
}

TEST(BlockRules, KnowAndCanDrawTheWholeCatalogue) {
    for (const std::string& state : shared_registry()->catalogue()) {
        const Block block = block_named(state);
        EXPECT_TRUE(block.known) << state;
        const bool is_drawn = block.fill > Fill::shape || (block.shape && !block.shape->faces.empty());
        const bool is_unseen =
            block.type == "barrier" || block.type == "light" || block.type == "moving_piston";
        EXPECT_NE(is_drawn, is_unseen) << state;
    }
}

}  // namespace
}  // namespace voxatlas::test
