#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/viewer/builder.hpp"
#include "support/registry.hpp"
#include "support/sources.hpp"
#include "support/vectors.hpp"
#include "voxatlas/blocks/registry.hpp"

namespace voxatlas::test {
namespace {

/// A stone floor whose top is at y = 1, with a wall along its north side, at z = 0.
class Building : public testing::Test {
protected:
    Building() { static_cast<void>(world_.column({0, 0})); }

    void put(glm::ivec3 position, std::string_view state) {
        world_.set_block(position, world_.blocks().intern(state));
    }
    std::string at(glm::ivec3 position) {
        const BlockId block = world_.block(position);
        return block == kAir ? "air" : BlockState::parse(world_.blocks()[block].state).text().substr(10);
    }
    void hold(std::string_view state) { builder_.hotbar().take(shared_registry()->resolve(state)); }
    void send(const app::Input& input) {
        const EditListener counter(world_, [this](const BlockEdit& /*edit*/) { ++edits_; });
        builder_.handle(input, {world_, camera_, 10, body_, layers_});
    }
    void left_click() { send({.clicks = {{GLFW_MOUSE_BUTTON_LEFT, 0}}}); }
    void right_click() { send({.clicks = {{GLFW_MOUSE_BUTTON_RIGHT, 0}}}); }
    void control(char letter) { send({.keys = {{GLFW_KEY_UNKNOWN, GLFW_MOD_CONTROL, letter}}}); }
    void face_wall(double height) { camera_ = {.position = {4.5, height, 5}}; }

    static constexpr glm::ivec3 kOnFloor{4, 1, 4}, kOverFloor{4, 2, 4}, kOnWall{4, 2, 1};
    World world_{build_of({{{{0, 0, 0}, {9, 1, 9}}, "stone"}, {{{0, 1, 0}, {9, 5, 1}}, "stone"}})};
    app::Builder builder_{world_.blocks()};
    Camera camera_{.position = {4.5, 5, 4.5}, .yaw = 90, .pitch = -90};
    std::optional<Cuboid> body_;
    LayerRange layers_;
    int edits_ = 0;
};

TEST_F(Building, TurnsBlocksOnTheFloorToSuitTheBuilder) {
    for (const auto& [item, placed] :
         std::map<std::string, std::string>{{"oak_stairs", "oak_stairs[facing=east,half=bottom]"},
                                            {"oak_log", "oak_log[axis=y]"},
                                            {"furnace", "furnace[facing=west]"},
                                            {"oak_fence_gate", "oak_fence_gate[facing=east]"},
                                            {"oak_fence[east=true]", "oak_fence"},
                                            {"wall_torch[facing=south]", "torch"},
                                            {"rail", "rail[shape=east_west]"}}) {
        hold(item);
        right_click();
        EXPECT_EQ(at(kOnFloor), placed);
        control('Z');
    }
}

TEST_F(Building, TurnsBlocksToSuitWhereAWallWasHit) {
    face_wall(2.8);
    for (const auto& [item, placed] :
         std::map<std::string, std::string>{{"oak_stairs", "oak_stairs[facing=north,half=top]"},
                                            {"oak_slab", "oak_slab[type=top]"},
                                            {"oak_log", "oak_log[axis=z]"},
                                            {"torch", "wall_torch[facing=south]"},
                                            {"soul_torch", "soul_wall_torch[facing=south]"},
                                            {"ladder", "ladder[facing=south]"},
                                            {"oak_trapdoor", "oak_trapdoor[facing=south,half=top]"}}) {
        hold(item);
        right_click();
        EXPECT_EQ(at(kOnWall), placed);
        control('Z');
    }
}

TEST_F(Building, PutsWaterOnlyInABlockThatIsPlacedInIt) {
    hold("tube_coral");
    right_click();
    EXPECT_EQ(at(kOnFloor), "tube_coral[waterlogged=false]");
    put(kOnFloor, "water");
    hold("oak_slab");
    right_click();
    EXPECT_EQ(at(kOnFloor), "oak_slab[type=bottom,waterlogged=true]");
    left_click();
    EXPECT_EQ(at(kOnFloor), "water");
}

TEST_F(Building, DoublesASlabAndThenBuildsOnIt) {
    hold("oak_slab");
    for (int click = 0; click < 3; ++click) right_click();
    EXPECT_EQ(at(kOnFloor), "oak_slab[type=double]");
    EXPECT_EQ(at(kOverFloor), "oak_slab[type=bottom]");
}

TEST_F(Building, TreatsADoorAsOneThing) {
    hold("oak_door");
    right_click();
    EXPECT_EQ(at(kOverFloor), "oak_door[facing=east,half=upper,hinge=left]");
    camera_ = {.position = {1, 2.5, 4.1}, .yaw = 90};
    right_click();
    EXPECT_EQ(at(kOnFloor), "oak_door[facing=east,half=lower,hinge=left,open=true]");
    left_click();
    EXPECT_EQ(at(kOnFloor) + at(kOverFloor), "airair");
    control('Z');
    EXPECT_THAT(at(kOnFloor), testing::HasSubstr("half=lower"));
    EXPECT_THAT(at(kOverFloor), testing::HasSubstr("half=upper"));
}

TEST_F(Building, PlacesNoHalfOfADoorThatDoesNotFit) {
    put(kOnWall + glm::ivec3(0, 1, 0), "stone");
    face_wall(2.5);
    hold("oak_door");
    right_click();
    EXPECT_EQ(edits_, 0);
}

TEST_F(Building, ReplacesBothHalvesOfAPlant) {
    put(kOnFloor, "tall_grass[half=lower]");
    put(kOverFloor, "tall_grass[half=upper]");
    hold("bricks");
    right_click();
    EXPECT_EQ(at(kOnFloor), "bricks");
    EXPECT_EQ(at(kOverFloor), "air");
}

TEST_F(Building, AimsThroughWaterAndOverASlab) {
    put({4, 2, 3}, "water");
    put({4, 2, 2}, "oak_slab[type=bottom]");
    face_wall(2.7);
    send({});
    EXPECT_EQ(builder_.target().value().position, glm::ivec3(4, 2, 0));
    face_wall(2.3);
    send({});
    EXPECT_EQ(builder_.target().value().point, glm::dvec3(4.5, 2.3, 3));
}

TEST_F(Building, PlacesNothingSolidIntoAWalker) {
    body_ = Cuboid{{4.2, 1, 4.2}, {4.8, 2.8, 4.8}};
    right_click();
    EXPECT_EQ(at(kOnFloor), "air");
    hold("torch");
    right_click();
    EXPECT_EQ(at(kOnFloor), "torch");
}

TEST_F(Building, RedoesOnlyUntilTheNextEdit) {
    left_click();
    control('Z');
    control('Z');
    EXPECT_EQ(at({4, 0, 4}), "stone");
    control('Y');
    EXPECT_EQ(at({4, 0, 4}), "air");
    control('Z');
    right_click();
    control('Y');
    EXPECT_EQ(at({4, 0, 4}), "stone");
    EXPECT_EQ(edits_, 5);
}

TEST_F(Building, RepeatsAHeldButtonButNotAClickInASlowFrame) {
    send({.clicks = {{GLFW_MOUSE_BUTTON_RIGHT, 0}}, .buttons = {GLFW_MOUSE_BUTTON_RIGHT}, .seconds = 3});
    send({.buttons = {GLFW_MOUSE_BUTTON_RIGHT}, .seconds = 3});
    EXPECT_EQ(edits_, 1);
    for (int frame = 0; frame < 4; ++frame) send({.buttons = {GLFW_MOUSE_BUTTON_RIGHT}, .seconds = 0.1});
    EXPECT_EQ(edits_, 2);
}

TEST_F(Building, ChoosesByNumberWheelAndPicking) {
    send({.keys = {{GLFW_KEY_9, 0}}, .wheel = -0.5});
    EXPECT_EQ(builder_.hotbar().chosen(), 8);
    send({.wheel = -0.5});
    EXPECT_EQ(builder_.hotbar().chosen(), 0);
    put(kOnFloor, "oak_log[axis=x]");
    send({.clicks = {{GLFW_MOUSE_BUTTON_MIDDLE, 0}}});
    EXPECT_EQ(builder_.hotbar().chosen(), 3);
    EXPECT_EQ(builder_.hotbar().held().state, "minecraft:oak_log");
}

TEST(Items, AreAllKnownAndAreFoundByAnyOfTheirWords) {
    const std::vector<app::Item> items = app::all_items(*shared_registry(), true);
    for (const Block& item : items) EXPECT_TRUE(item.known) << item.state;
    const auto first = [&](std::string_view query) { return app::search_items(items, query).at(0)->state; };
    EXPECT_EQ(first(" Stairs  SPRUCE"), "minecraft:spruce_stairs");
    EXPECT_EQ(first("glass"), "minecraft:glass");
    EXPECT_EQ(first("colour 77"), "vox:77");
    EXPECT_TRUE(app::search_items(items, "zebra").empty());
}

TEST_F(Building, NeitherAimsAtHiddenLayersNorBuildsInThem) {
    put(kOverFloor, "glass");
    layers_.high = 0;
    hold("bricks");
    right_click();
    EXPECT_EQ(at(kOnFloor), "air");
    left_click();
    EXPECT_EQ(at(kOverFloor), "glass");
    EXPECT_EQ(at({4, 0, 4}), "air");
}

}  // namespace
}  // namespace voxatlas::test
