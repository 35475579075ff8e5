#include "app/viewer/placed_state.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "app/viewer/items.hpp"
#include "support/models.hpp"
#include "support/registry.hpp"

namespace voxatlas::test {
namespace {

// The builder looks east.
constexpr app::Approach kOntoFloor{Face::top, 90, -30, false, false};
constexpr app::Approach kStraightDown{Face::top, 90, -80, false, false};
constexpr app::Approach kOntoWall{Face::west, 90, 0, false, false};
constexpr app::Approach kOntoCeiling{Face::bottom, 90, 60, true, false};

/// Without its namespace.
std::string placed_as(std::string_view item, const app::Approach& approach,
                      const BlockRegistry& registry = *shared_registry()) {
    const std::optional<BlockState> state = app::placed_state(registry, registry.resolve(item), approach);
    return state ? state->text().substr(state->name_space().size() + 1) : "nothing";
}

TEST(PlacedState, FacesTheBuilderOrAway) {
    EXPECT_EQ(placed_as("copper_chest", kStraightDown), "copper_chest[facing=west]");
    EXPECT_EQ(placed_as("oak_shelf", kOntoWall), "oak_shelf[facing=west]");
    EXPECT_EQ(placed_as("piston", kOntoFloor), "piston[facing=west]");
    EXPECT_EQ(placed_as("piston", kStraightDown), "piston[facing=up]");
    EXPECT_EQ(placed_as("observer", kOntoCeiling), "observer[facing=up]");
    EXPECT_EQ(placed_as("crafter", kOntoFloor), "crafter[orientation=west_up]");
    EXPECT_EQ(placed_as("crafter", kStraightDown), "crafter[orientation=up_east]");
    EXPECT_EQ(placed_as("red_bed", kOntoFloor), "red_bed[facing=east,part=foot]");
    EXPECT_EQ(placed_as("anvil", kOntoFloor), "anvil[facing=south]");
    EXPECT_EQ(placed_as("nether_portal", kOntoFloor), "nether_portal[axis=z]");
    EXPECT_EQ(placed_as("oak_sign", {Face::top, -20, 0, false, false}), "oak_sign[rotation=15]");
    EXPECT_EQ(placed_as("zombie_head", kOntoFloor), "zombie_head[rotation=12]");
}

TEST(PlacedState, HoldsOnToTheFaceThatWasHit) {
    EXPECT_EQ(placed_as("skeleton_skull", kOntoWall), "skeleton_wall_skull[facing=west]");
    EXPECT_EQ(placed_as("fire_coral_fan", kOntoWall), "fire_coral_wall_fan[facing=west,waterlogged=false]");
    EXPECT_EQ(placed_as("oak_hanging_sign", kOntoWall), "oak_wall_hanging_sign[facing=north]");
    EXPECT_EQ(placed_as("oak_hanging_sign", kOntoCeiling), "oak_hanging_sign[rotation=4]");
    EXPECT_EQ(placed_as("torch", kOntoCeiling), "nothing");
    EXPECT_EQ(placed_as("amethyst_cluster", kOntoCeiling), "amethyst_cluster[facing=down]");
    EXPECT_EQ(placed_as("hopper", kOntoWall), "hopper[facing=east]");
    EXPECT_EQ(placed_as("bell", kOntoWall), "bell[attachment=single_wall,facing=east]");
    EXPECT_EQ(placed_as("grindstone", kOntoCeiling), "grindstone[face=ceiling,facing=east]");
    EXPECT_EQ(placed_as("copper_lantern", kOntoCeiling), "copper_lantern[hanging=true]");
    EXPECT_EQ(placed_as("pointed_dripstone", kOntoCeiling), "pointed_dripstone[vertical_direction=down]");
    EXPECT_EQ(placed_as("sculk_vein", kOntoFloor), "sculk_vein[down=true]");
    EXPECT_EQ(placed_as("vine", kOntoFloor), "vine[east=true]");
    EXPECT_EQ(placed_as("deepslate", kOntoWall), "deepslate[axis=x]");
}

TEST(PlacedState, TurnsCustomBlocksAndThoseOfAPack) {
    const BlockRegistry custom({.blocks = {{.name = "my:steps", .shape = "stairs"}}});
    EXPECT_EQ(placed_as("my:steps", kOntoCeiling, custom), "steps[facing=east,half=top]");
    const auto pack =
        registry_with({{"mod:stove[facing=east]", baked({})}, {"mod:stove", baked({box_element("iron")})}});
    EXPECT_EQ(placed_as("mod:stove", kOntoFloor, *pack), "stove[facing=west]");
}

TEST(PlacedState, SetsEveryDirectionOfEveryItemAndCanReachEveryBlock) {
    const BlockRegistry& registry = *shared_registry();
    std::set<std::string> reached;
    for (const Block& item : app::all_items(registry, false)) {
        for (const app::Approach& approach : {kOntoFloor, kOntoWall, kOntoCeiling}) {
            const std::optional<BlockState> state = app::placed_state(registry, item, approach);
            if (!state) continue;
            reached.emplace(state->bare_name());
            const Properties properties = registry.properties_of(state->name);
            for (const char* key : {"facing", "axis", "rotation", "orientation", "face", "half", "part"})
                EXPECT_EQ(state->properties.contains(key), properties.contains(key)) << state->text() << key;
            EXPECT_EQ(app::item_state(state->text()), item.state);
        }
    }
    for (const std::string& name : BlockRegistry::builtin_names())
        EXPECT_TRUE(reached.contains(name)) << name;
}

}  // namespace
}  // namespace voxatlas::test
