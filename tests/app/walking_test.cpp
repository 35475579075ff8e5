#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <set>
#include <string_view>

#include "app/viewer/walker.hpp"
#include "support/sources.hpp"
#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

constexpr Box kWalkway{{0, 0, 0}, {30, 1, 3}};
constexpr Box kHurdle{{5, 1, 0}, {6, 2, 3}};

/// Where the feet end up, after starting out eastward.
glm::dvec3 after_walk(World& world, glm::dvec3 feet, const std::set<int>& keys, int seconds,
                      int frame_rate = 20) {
    const glm::dvec3 eye_height(0, app::Walker::kEyeHeight, 0);
    Camera camera{.position = feet + eye_height, .yaw = 90};
    app::Walker walker(camera.position);
    for (int frame = 0; frame < seconds * frame_rate; ++frame)
        EXPECT_TRUE(walker.steer(camera, world, {.held = keys, .seconds = 1.0 / frame_rate}));
    return camera.position - eye_height;
}

glm::dvec3 after_meeting(Box box, std::string_view state, const std::set<int>& keys, int frame_rate = 20) {
    World world(build_of({{kWalkway, "stone"}, {box, state}}));
    static_cast<void>(world.column({0, 0}));
    return after_walk(world, {3.5, 1, 1.5}, keys, 2, frame_rate);
}

TEST(Walking, IsStoppedByCubesAndSolidShapesOnly) {
    EXPECT_NEAR(after_meeting(kHurdle, "stone", {GLFW_KEY_W}).x, 4.7, 1e-6);
    EXPECT_NEAR(after_meeting(kHurdle, "glass_pane", {GLFW_KEY_W}).x, 5 + 7.0 / 16 - 0.3, 1e-6);
    for (const char* state : {"poppy", "torch", "rail", "wheat", "oak_slab", "oak_stairs[facing=east]"})
        EXPECT_GT(after_meeting(kHurdle, state, {GLFW_KEY_W}).x, 10) << state;
    EXPECT_LT(after_meeting(kHurdle, "oak_stairs[facing=west]", {GLFW_KEY_W}).x, 5);
}

TEST(Walking, GoesThroughPlantsVinesSignsAndSwitches) {
    for (const char* state :
         {"vine[north=true,east=true,south=true,west=true,up=true]", "glow_lichen[down=true,up=true]",
          "pink_petals", "sunflower", "pitcher_crop[age=2]", "oak_sign", "red_banner", "lever[facing=west]",
          "stone_button[facing=west]", "nether_portal[axis=z]", "fire"})
        EXPECT_GT(after_meeting(kHurdle, state, {GLFW_KEY_W}).x, 8) << state;
    for (const char* state : {"iron_bars", "azalea", "cactus", "chest", "oak_leaves[waterlogged=true]"})
        EXPECT_LT(after_meeting(kHurdle, state, {GLFW_KEY_W}).x, 5.3) << state;
}

TEST(Walking, ClimbsLaddersAndVinesButNotLichen) {
    constexpr Box kShaft{{3, 1, 1}, {4, 12, 2}};
    for (const char* state :
         {"ladder", "vine[north=true]", "weeping_vines_plant", "twisting_vines", "cave_vines"})
        EXPECT_GT(after_meeting(kShaft, state, {GLFW_KEY_SPACE}).y, 5) << state;
    for (const char* state : {"glow_lichen[north=true]", "sculk_vein[north=true]", "sugar_cane"})
        EXPECT_LT(after_meeting(kShaft, state, {GLFW_KEY_SPACE}).y, 3) << state;
}

TEST(Walking, StandsOnALilyPad) {
    World world(build_of({{kWalkway, "water"}, {{{1, 1, 1}, {2, 2, 2}}, "lily_pad"}}));
    static_cast<void>(world.column({0, 0}));
    EXPECT_NEAR(after_walk(world, {1.5, 2, 1.5}, {}, 2).y, 1, 0.1);
}

TEST(Walking, JumpsOneBlockAndNotTwo) {
    EXPECT_GT(after_meeting(kHurdle, "stone", {GLFW_KEY_W, GLFW_KEY_SPACE}).x, 6);
    EXPECT_LT(after_meeting({{5, 1, 0}, {6, 3, 3}}, "stone", {GLFW_KEY_W, GLFW_KEY_SPACE}).x, 5);
}

TEST(Walking, EndsInTheSamePlaceAtAnyFrameRate) {
    const auto end_at = [](int rate) {
        return after_meeting(kHurdle, "stone", {GLFW_KEY_W, GLFW_KEY_SPACE}, rate);
    };
    for (const int rate : {2, 30, 144}) EXPECT_LT(glm::distance(end_at(rate), end_at(60)), 1e-6) << rate;
}

TEST(Walking, SwimsUpAndClimbsOutOfRock) {
    EXPECT_GT(after_meeting({{0, 1, 0}, {9, 12, 3}}, "water", {GLFW_KEY_SPACE}).y, 5);
    EXPECT_NEAR(after_meeting({{0, 1, 0}, {9, 12, 3}}, "stone", {}).y, 12, 1e-6);
}

TEST(Walking, WaitsForTheGroundAndLandsOnACarpetFromAnyHeight) {
    World world(build_of({{kWalkway, "red_carpet"}}));
    EXPECT_NEAR(after_walk(world, {1.5, 200, 1.5}, {}, 1).y, 200, 1e-6);
    static_cast<void>(world.column({0, 0}));
    EXPECT_NEAR(after_walk(world, {1.5, 200, 1.5}, {}, 6, 2).y, 1.0 / 16, 1e-6);
}

TEST(Walking, EndsBackOnTheEdgeAfterAFallOffTheWorld) {
    World world(build_of({{kWalkway, "stone"}}));
    static_cast<void>(world.column({0, 0}));
    Camera camera{.position = {1.5, 3, 1.5}};
    app::Walker walker(camera.position);
    int frames = 0;
    while (frames < 100 && walker.steer(camera, world, {.held = {GLFW_KEY_W}, .seconds = 0.1})) ++frames;
    EXPECT_LT(frames, 100);
    EXPECT_NEAR(camera.position.y, 1 + app::Walker::kEyeHeight, 1e-6);
    EXPECT_NEAR(camera.position.z, -0.3, 0.1);
}

}  // namespace
}  // namespace voxatlas::test
