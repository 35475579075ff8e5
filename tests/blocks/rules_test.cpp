// What assets/blocks and assets/shapes say.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/registry.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/detail/defined_state.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::test {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

Block block_named(std::string_view state) { return shared_registry()->resolve(state); }

std::string short_name_of(const Material& material) {
    return material.texture.substr(material.texture.find('/') + 1);
}

CubeFace side_shown(std::string_view state, Face side) {
    return block_named(state).cube->variants.front()[index_of(side)];
}

std::set<std::string> textures_shown(std::string_view state) {
    const Block block = block_named(state);
    std::set<std::string> names;
    if (block.shape) {
        for (const ShapeFace& face : block.shape->faces) names.insert(short_name_of(face.material));
    } else {
        for (const CubeFace& face : block.cube->variants.front()) names.insert(short_name_of(face.material));
    }
    return names;
}

/// Equal for two shapes only if they look the same.
std::string look_of_shape(const std::string& state) {
    const Block block = block_named(state);
    std::string look;
    for (const ShapeFace& face : block.shape->faces) {
        look += face.material.texture;
        for (const glm::vec3 corner : face.corners)
            look += testing::PrintToString(std::vector{corner.x, corner.y, corner.z});
        for (const glm::vec2 uv : face.uvs) look += testing::PrintToString(std::vector{uv.x, uv.y});
    }
    return look;
}

TEST(BlockRules, GiveAShapeItsMaterialsTextures) {
    for (const auto& [name, texture] : std::map<std::string, std::string>{
             {"dark_oak_stairs", "dark_oak_planks"},
             {"stone_brick_wall", "stone_bricks"},
             {"smooth_quartz_slab", "quartz_block_bottom"},
             {"waxed_oxidized_cut_copper_stairs", "oxidized_cut_copper"},
             {"cherry_door[half=upper]", "cherry_door_top"},
             {"lime_bed", "bed/lime"},
             {"waxed_exposed_copper_chest[type=left]", "chest/copper_exposed_left"},
             {"soul_wall_torch", "soul_torch"}}) {
        EXPECT_THAT(textures_shown(name), ElementsAre(texture)) << name;
        EXPECT_TRUE(block_named(name).known) << name;
    }
    EXPECT_EQ(block_named("red_stained_glass_pane").shape->faces.front().pass, Pass::blended);
}

TEST(BlockRules, LetAStateChooseItsTextures) {
    EXPECT_THAT(textures_shown("wheat[age=5]"), ElementsAre("wheat_stage5"));
    EXPECT_THAT(textures_shown("carrots[age=5]"), ElementsAre("carrots_stage2"));
    EXPECT_THAT(textures_shown("potted_poppy"), ElementsAre("dirt", "flower_pot", "poppy"));
    EXPECT_THAT(textures_shown("repeater[powered=true]"), IsSupersetOf({"repeater_on", "redstone_torch"}));
    EXPECT_THAT(textures_shown("comparator[mode=subtract]"),
                IsSupersetOf({"redstone_torch", "redstone_torch_off"}));
    EXPECT_THAT(textures_shown("piston[extended=true]"), IsSupersetOf({"piston_inner"}));
}

TEST(BlockRules, ShowEachCountAndLevel) {
    for (const std::string start :
         {"repeater[delay=", "repeater[locked=true,delay=", "candle[candles=", "cake[bites=",
          "sea_pickle[pickles=", "water_cauldron[level=", "composter[level=", "pink_petals[flower_amount=",
          "turtle_egg[eggs=", "melon_stem[age="}) {
        const std::set looks{look_of_shape(start + "1]"), look_of_shape(start + "2]"),
                             look_of_shape(start + "3]")};
        EXPECT_EQ(looks.size(), 3) << start;
    }
}

TEST(BlockRules, TintOnlyTheLivingParts) {
    EXPECT_TRUE(side_shown("grass_block", Face::top).material.tinted);
    const CubeFace side = side_shown("grass_block", Face::east);
    EXPECT_FALSE(side.material.tinted);
    EXPECT_TRUE(side.overlay.value_or(Material{}).tinted);

    const Block fern = block_named("potted_fern");
    for (const ShapeFace& face : fern.shape->faces)
        EXPECT_EQ(face.material.tinted, short_name_of(face.material) == "fern");
}

TEST(BlockRules, CutAFormFromAnyWholeBlock) {
    EXPECT_THAT(textures_shown("obsidian_stairs"), ElementsAre("obsidian"));
    EXPECT_THAT(textures_shown("stone_brick_button"), ElementsAre("stone_bricks"));
    EXPECT_EQ(block_named("gold_slab").form, "slab");
}

TEST(BlockRules, GuessAStandInFromTheName) {
    for (const auto& [name, texture] :
         std::map<std::string, std::string>{{"amod:maple_stairs", "oak_planks"},
                                            {"amod:maple_leaves", "oak_leaves"},
                                            {"shiny_cobblestone", "cobblestone"},
                                            {"xyzzy", "stone"}}) {
        EXPECT_THAT(textures_shown(name), ElementsAre(texture)) << name;
        EXPECT_FALSE(block_named(name).known) << name;
    }
    EXPECT_EQ(block_named("amod:maple_stairs").shape->joint.joining, Joining::stairs);
}

TEST(BlockRules, TurnCubesByTheirState) {
    const auto texture = [](std::string_view state, Face side) {
        return short_name_of(side_shown(state, side).material);
    };
    EXPECT_EQ(texture("oak_log[axis=x]", Face::east), "oak_log_top");
    EXPECT_EQ(side_shown("oak_log[axis=x]", Face::south).quarter_turns % 2, 1);
    EXPECT_EQ(texture("furnace[facing=west]", Face::west), "furnace_front");
    EXPECT_EQ(side_shown("furnace[facing=west]", Face::west).quarter_turns, 0);
    EXPECT_EQ(texture("piston[facing=south]", Face::south), "piston_top");
    EXPECT_EQ(texture("barrel[facing=down]", Face::bottom), "barrel_top");
    EXPECT_EQ(texture("jigsaw[orientation=up_east]", Face::top), "jigsaw_top");
    EXPECT_EQ(texture("jigsaw[orientation=up_east]", Face::east), "jigsaw_lock");
}

TEST(BlockRules, KnowAndCanDrawTheWholeCatalogue) {
    const std::set<std::string> unseen{"minecraft:barrier", "minecraft:light", "minecraft:moving_piston"};
    for (const std::string& state : shared_registry()->catalogue()) {
        const Block block = block_named(state);
        EXPECT_TRUE(block.known) << state;
        EXPECT_EQ(block.fill == Fill::none, unseen.contains(state)) << state;
    }
}

TEST(BlockRules, ResolveEveryState) {
    for (const auto& [name, definition] : detail::BlockDefinitions::builtin().blocks) {
        std::vector<BlockState> states{BlockState::parse(name)};
        for (const auto& [property, values] : detail::properties_of(definition)) {
            std::vector<BlockState> more;
            for (const BlockState& state : states) {
                for (const std::string& value : values) more.emplace_back(state).properties[property] = value;
            }
            states = std::move(more);
        }
        for (const BlockState& state : states) {
            // A "{key}" that is left in a name is a set or property that the block lacks.
            const detail::DefinedState defined(definition, state);
            for (const auto& [variable, texture] : defined.traits().textures)
                ASSERT_EQ(texture.find('{'), std::string::npos) << state.text() << ": " << texture;
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
