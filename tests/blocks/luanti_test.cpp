#include "voxatlas/blocks/luanti.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

namespace voxatlas {
namespace {

/// Without "minecraft:".
std::string look_of_node(std::string_view name, int param2 = 0) {
    const std::optional<BlockState> state = from_luanti(luanti_node(name, param2));
    return state ? state->text().substr(state->name_space().size() + 1) : "unknown";
}

std::string node_for_state(std::string_view state) {
    const LuantiMatch match = to_luanti(BlockState::parse(state));
    return (match.stand_in ? "like " : "") + match.node.text();
}

TEST(FromLuanti, KnowsTheNamesOfBothGames) {
    EXPECT_EQ(look_of_node("default:cobble"), "cobblestone");
    EXPECT_EQ(look_of_node("default:pine_wood"), "spruce_planks");
    EXPECT_EQ(look_of_node("wool:dark_grey"), "gray_wool");
    EXPECT_EQ(look_of_node("xpanes:pane_flat", 3), "glass_pane");
    EXPECT_EQ(look_of_node("mcl_core:darkleaves", 1), "dark_oak_leaves");
    EXPECT_EQ(look_of_node("mcl_wool:silver_carpet"), "light_gray_carpet");
    EXPECT_EQ(look_of_node("mesecons:wire_01000000_off"), "redstone_wire");
}

TEST(FromLuanti, TakesOtherVoxeLibreNamesAsMinecrafts) {
    EXPECT_EQ(look_of_node("mcl_books:bookshelf"), "bookshelf");
    EXPECT_EQ(look_of_node("mcl_stairs:slab_andesite_top"), "andesite_slab[type=top]");
    EXPECT_EQ(look_of_node("some_mod:bookshelf"), "unknown");
}

TEST(FromLuanti, KeepsACropsAge) {
    EXPECT_EQ(look_of_node("mcl_farming:carrot"), "carrots[age=7]");
    EXPECT_EQ(look_of_node("mcl_farming:beetroot_1"), "beetroots[age=1]");
    EXPECT_EQ(look_of_node("default:apple"), "sweet_berry_bush[age=3]");
}

TEST(FromLuanti, StairsRiseTowardTheirBack) {
    EXPECT_EQ(look_of_node("stairs:stair_wood", 0), "oak_stairs[facing=north,half=bottom,shape=straight]");
    EXPECT_EQ(look_of_node("stairs:stair_wood", 1), "oak_stairs[facing=east,half=bottom,shape=straight]");
    EXPECT_EQ(look_of_node("stairs:stair_wood", 21), "oak_stairs[facing=west,half=top,shape=straight]");
    // Tipped over: the top points south and the back up.
    EXPECT_EQ(look_of_node("stairs:stair_wood", 8), "oak_stairs[facing=north,half=top,shape=straight]");
}

TEST(FromLuanti, AnInvertedCornerChangesHands) {
    EXPECT_EQ(look_of_node("stairs:stair_inner_brick", 2),
              "brick_stairs[facing=south,half=bottom,shape=inner_left]");
    EXPECT_EQ(look_of_node("stairs:stair_outer_brick", 20),
              "brick_stairs[facing=north,half=top,shape=outer_right]");
}

TEST(FromLuanti, TurnsByFacedir) {
    EXPECT_EQ(look_of_node("default:tree", 12), "oak_log[axis=x]");
    EXPECT_EQ(look_of_node("default:tree", 6), "oak_log[axis=z]");
    EXPECT_EQ(look_of_node("default:tree", 32 + 2), "oak_log[axis=y]");
    EXPECT_EQ(look_of_node("stairs:slab_stone", 22), "stone_slab[type=top]");
    EXPECT_EQ(look_of_node("default:furnace", 0), "furnace[facing=south,lit=false]");
    EXPECT_EQ(look_of_node("beds:bed_top", 3), "red_bed[facing=west,part=head]");
    EXPECT_EQ(look_of_node("doors:trapdoor_open", 1), "oak_trapdoor[facing=west,half=bottom,open=true]");
    EXPECT_EQ(look_of_node("doors:trapdoor", 20), "oak_trapdoor[facing=south,half=top,open=false]");
}

TEST(FromLuanti, WallmountedNodesFaceAwayFromTheirWall) {
    EXPECT_EQ(look_of_node("default:torch", 1), "torch");
    EXPECT_EQ(look_of_node("default:torch", 2), "wall_torch[facing=west]");
    EXPECT_EQ(look_of_node("default:ladder_wood", 4), "ladder[facing=south]");
    EXPECT_EQ(look_of_node("mcl_core:vine", 4), "vine[north=true]");
    EXPECT_EQ(look_of_node("mesecons_button:button_wood_off", 3), "oak_button[face=wall,facing=east]");
}

TEST(ToLuanti, GivesBackEveryUprightAndInvertedStair) {
    for (const std::string_view name :
         {"stairs:stair_wood", "stairs:stair_inner_cobble", "stairs:stair_outer_brick"}) {
        for (const int param2 : {0, 1, 2, 3, 20, 21, 22, 23})
            EXPECT_EQ(node_for_state(look_of_node(name, param2)), luanti_node(name, param2).text());
    }
}

TEST(ToLuanti, FindsTheNodeOfTheSameForm) {
    EXPECT_EQ(node_for_state("oak_log[axis=x]"), "default:tree[param2=12]");
    EXPECT_EQ(node_for_state("torch"), "default:torch[param2=1]");
    EXPECT_EQ(node_for_state("grass_block[snowy=false]"), "default:dirt_with_grass");
    EXPECT_EQ(node_for_state("grass_block[snowy=true]"), "default:dirt_with_snow");
    EXPECT_EQ(node_for_state("oak_slab[type=double]"), "default:wood");
    EXPECT_EQ(node_for_state("oak_stairs[facing=north,half=bottom,shape=outer_right]"),
              "stairs:stair_outer_wood[param2=1]");
    EXPECT_EQ(node_for_state("oak_door[facing=north,half=lower,hinge=left,open=true]"),
              "doors:door_wood_b[param2=1]");
    EXPECT_EQ(node_for_state("birch_door[facing=north,half=upper,hinge=left,open=false]"), "doors:hidden");
}

TEST(ToLuanti, StandInsKeepTheForm) {
    EXPECT_EQ(node_for_state("dark_oak_slab[type=top]"), "like stairs:slab_junglewood[param2=20]");
    EXPECT_EQ(node_for_state("red_concrete"), "like wool:red");
    EXPECT_EQ(node_for_state("no_such_block"), "like default:stone");
}

}  // namespace
}  // namespace voxatlas
