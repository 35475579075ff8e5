#include <gtest/gtest.h>

#include <array>
#include <memory>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

/// A floor of 32 x 32 blocks, seen from straight above with north up.
class Shadows : public testing::Test {
protected:
    static constexpr Box kFloor{{0, 0, 0}, {32, 1, 32}};
    static constexpr int kPixels = 8;  // Across a block.

    Shadows() { stage_.renderer().set_theme(std::make_shared<const Theme>(builtin_theme())); }

    Image draw_at(double hour, bool shadows = true) {
        return stage_.draw(camera_,
                           {.size = glm::ivec2(32 * kPixels), .time_of_day = hour, .shadows = shadows});
    }

    /// The share of the pixels over `blocks` that shadows darken clearly.
    double shaded_share(double hour, const Rect& blocks) {
        const Rect area{blocks.x * kPixels, blocks.y * kPixels, blocks.width * kPixels,
                        blocks.height * kPixels};
        return share_of_unlike_pixels(crop(draw_at(hour), area), crop(draw_at(hour, false), area),
                                      hour < 5 ? 4 : 20);
    }

    void show_tower() {
        stage_.show(build_of({{kFloor, "white_concrete"}, {{{14, 1, 12}, {18, 7, 22}}, "stone"}}));
    }

    Stage stage_;
    Camera camera_{.position = {16, 60, 16}, .pitch = -90, .ortho_height = 32};
};

TEST_F(Shadows, FallAwayFromTheSunAndTheMoonAndStartAtABlocksFoot) {
    show_tower();
    constexpr Rect kWest{12, 14, 2, 4};
    constexpr Rect kEast{18, 14, 2, 4};
    EXPECT_EQ(shaded_share(9, kWest), 1);
    EXPECT_EQ(shaded_share(9, kEast), 0);
    EXPECT_EQ(shaded_share(15, kWest), 0);
    EXPECT_EQ(shaded_share(15, kEast), 1);
    EXPECT_EQ(shaded_share(3, kWest), 0);
    EXPECT_EQ(shaded_share(3, kEast), 1);
}

TEST_F(Shadows, LeaveOpenGroundAsItIsAtAnyHour) {
    stage_.show(build_of({{{{-80, 0, -80}, {80, 1, 80}}, "white_concrete"}}));
    camera_ = {.position = {0.3, 9, 60.6}, .pitch = -45};
    for (const double hour : {0.0, 6.2, 7.0, 9.5, 12.0, 17.8})
        EXPECT_EQ(share_of_unlike_pixels(draw_at(hour), draw_at(hour, false), 1), 0) << hour;
}

TEST_F(Shadows, AreDappledUnderLeaves) {
    stage_.show(build_of({{kFloor, "white_concrete"}, {{{18, 12, 10}, {30, 13, 26}}, "oak_leaves"}}));
    const double share = shaded_share(9, {8, 8, 6, 8});
    EXPECT_GT(share, 0.4);
    EXPECT_LT(share, 0.99);
}

TEST_F(Shadows, ComeFromBlocksThatAreOutOfThePicture) {
    stage_.show(build_of({{kFloor, "white_concrete"}, {{{70, 40, 20}, {110, 80, 90}}, "stone"}}));
    EXPECT_GT(shaded_share(9, {0, 0, 32, 32}), 0.2);
}

// The picture moves by whole pixels, and the cascade by a fraction of a texel.
TEST_F(Shadows, StayPutAsTheCameraMoves) {
    show_tower();
    const auto draw_from = [&](double east) {
        const Camera camera{.position = {16 + east, 17, 16}, .pitch = -90, .fov = 90};
        const Image picture = stage_.draw(camera, {.size = {256, 256}, .time_of_day = 8, .shadows = true});
        return crop(picture, {60 - static_cast<int>(east * kPixels), 64, 24, 96});
    };
    ASSERT_GT(count_colours(draw_from(0)), 8U);
    EXPECT_EQ(share_of_unlike_pixels(draw_from(0), draw_from(0.25), 2), 0);
}

TEST_F(Shadows, AreDrawnOnceWhileNothingChanges) {
    show_tower();
    const Image first = draw_at(9);
    EXPECT_GT(stage_.renderer().stats().shadow_quads, 0U);
    EXPECT_EQ(draw_at(9), first);
    EXPECT_EQ(stage_.renderer().stats().shadow_quads, 0U);
}

// Each view needs another size or number of maps, and a texture that grows loses what it held.
TEST_F(Shadows, SurviveAChangeOfView) {
    stage_.show(
        build_of({{{{0, 0, 0}, {200, 1, 200}}, "white_concrete"}, {{{60, 1, 20}, {140, 30, 40}}, "stone"}}));
    const Camera low{.position = {100, 8, 190}, .pitch = -5};
    camera_ = low;
    const Image first = draw_at(9);
    for (const Camera& camera : {Camera{.position = {100, 90, 100}, .pitch = -90, .ortho_height = 200},
                                 Camera{.position = {100, 300, 100}, .pitch = -90}}) {
        camera_ = camera;
        static_cast<void>(draw_at(9));
    }
    camera_ = low;
    EXPECT_EQ(share_of_unlike_pixels(draw_at(9), first, 8), 0);
}

TEST_F(Shadows, FollowEdits) {
    constexpr Box kRoof{{18, 12, 10}, {30, 13, 26}};
    constexpr Rect kUnderIt{8, 8, 6, 8};
    const auto scene =
        stage_.stream(build_of({{kFloor, "white_concrete"}, {kRoof, "stone"}}), {.distance = {}});
    scene->settle({}, stage_.sink());
    const BlockId stone = scene->world().block(kRoof.min);
    for (const BlockId block : {stone, kAir, stone}) {
        // One row stays, so that the build keeps its size.
        for (int z = kRoof.min.z; z < kRoof.max.z - 1; ++z) {
            for (int x = kRoof.min.x; x < kRoof.max.x; ++x)
                scene->world().set_block({x, kRoof.min.y, z}, block);
        }
        scene->settle({}, stage_.sink());
        EXPECT_EQ(shaded_share(9, kUnderIt), block == kAir ? 0 : 1);
    }
}

// Columns come, go and change their level, and the eye leaves the finer maps.
TEST(KeptShadowMaps, GiveThePictureOfFreshOnesThroughoutAFlight) {
    const auto theme = std::make_shared<const Theme>(builtin_theme());
    const auto terrain = std::make_shared<Terrain>(1);
    const gl::DrawOptions options{.size = {160, 90}, .time_of_day = 8, .shadows = true};
    const gl::ViewConditions conditions{.fog_distance = 160};
    const gl::Offscreen target(shared_context(), options.size, 0);
    gl::Renderer kept(shared_context());
    gl::Renderer fresh(shared_context());
    kept.set_theme(theme);
    Scene scene(std::make_shared<World>(terrain), {.distance = 160, .lod = {48, 2}});

    std::array<std::size_t, 2> quads{};
    Camera camera{.position = {-448, 84, -451}, .pitch = -25};
    for (int frame = 0; frame < 12; ++frame) {
        camera.position += glm::dvec3(1.7, 0.1, -3.1);
        camera.yaw += 7;
        scene.settle(camera.position, [&](const ColumnMesh& mesh) {
            kept.set_mesh(mesh);
            fresh.set_mesh(mesh);
        });
        fresh.set_theme(theme);  // It drops the maps.
        const auto picture_of = [&](gl::Renderer& renderer, std::size_t& casters) {
            renderer.draw(camera, terrain->blocks(), options, conditions);
            casters += renderer.stats().shadow_quads;
            return target.read();
        };
        EXPECT_LT(share_of_unlike_pixels(picture_of(kept, quads[0]), picture_of(fresh, quads[1]), 8), 0.001)
            << frame;
    }
    EXPECT_LT(quads[0], quads[1] * 2 / 3);
}

TEST_F(Shadows, AreLeftOutOfAnUnlitPicture) {
    show_tower();
    static_cast<void>(stage_.draw(camera_, {.size = {64, 64}, .shadows = true}));
    EXPECT_GT(stage_.renderer().stats().shadow_quads, 0U);
    static_cast<void>(stage_.draw(camera_, {.size = {64, 64}, .unlit = true, .shadows = true}));
    EXPECT_EQ(stage_.renderer().stats().shadow_quads, 0U);
}

}  // namespace
}  // namespace voxatlas::test
