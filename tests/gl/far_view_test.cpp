#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <random>

#include "support/images.hpp"
#include "support/plain_light.hpp"
#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

class FarView : public testing::Test {
protected:
    static constexpr Rgba kGap{255, 0, 255, 255};
    static constexpr LodRange kLod{80, kCoarsestLevel};

    FarView() { stage_.renderer().set_theme(std::make_shared<const Theme>(builtin_theme())); }

    /// Returns the share of the quads that culling leaves.
    double expect_culling_unseen(const Camera& camera) {
        gl::DrawOptions options{.size = {240, 135}, .cull = false, .background = kGap, .brightness = 1};
        const Image whole = stage_.draw(camera, options);
        const std::size_t all = stage_.renderer().stats().quads_drawn;
        options.cull = true;
        EXPECT_EQ(share_of_unlike_pixels(stage_.draw(camera, options), whole, 2), 0)
            << camera.position.x << ',' << camera.position.y << ',' << camera.position.z << ',' << camera.yaw
            << ',' << camera.pitch;
        return static_cast<double>(stage_.renderer().stats().quads_drawn) /
               static_cast<double>(std::max<std::size_t>(all, 1));
    }

    Camera random_camera(const Box& box) {
        const auto share = [&] { return static_cast<double>(random_() % 10000) / 10000; };
        const glm::dvec3 shares{share(), share(), share()};
        return {glm::dvec3(box.min) + shares * glm::dvec3(box.size()), 360 * share(), 160 * share() - 80};
    }

    Stage stage_;
    std::mt19937 random_{1};
};

TEST_F(FarView, SkipsCavesFromAboveAndTheLandFromACave) {
    const auto scene = stage_.stream(std::make_shared<Terrain>(1), {.distance = 200, .lod = kLod});
    scene->settle({-363, 60, -431}, stage_.sink());
    EXPECT_LT(expect_culling_unseen({{-363.5, 90, -431.5}, 120, -30}), 0.8);
    EXPECT_LT(expect_culling_unseen({{-363.5, 14.5, -431.5}, 350, 10}), 0.4);
}

TEST_F(FarView, CullingNeverChangesAPictureOfTerrain) {
    const auto scene = stage_.stream(std::make_shared<Terrain>(1), {.distance = 200, .lod = kLod});
    scene->settle({-440, 80, -520}, stage_.sink());
    int in_rock = 0, in_caves = 0, outdoors = 0;
    while (in_rock < 2 || in_caves < 20 || outdoors < 12) {
        const Camera camera = random_camera({{-560, -10, -640}, {-320, 130, -400}});
        const bool solid =
            scene->world().blocks()[scene->world().block(glm::floor(camera.position))].fill == Fill::opaque;
        if (solid                                             ? in_rock++ < 2
            : camera.position.y > 2 && camera.position.y < 56 ? in_caves++ < 20
                                                              : outdoors++ < 12)
            expect_culling_unseen(camera);
    }
}

TEST_F(FarView, CullingNeverChangesAPictureOfABuildOrItsEdits) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
        const auto scene = stage_.stream(random_cave(seed), {.distance = {}});
        scene->settle({}, stage_.sink());
        for (int i = 0; i < 12; ++i)
            expect_culling_unseen(random_camera({glm::ivec3(-20), glm::ivec3(kCaveSide + 20)}));
    }
    // A shaft opens a sealed room, two chunks down, to the sky.
    const auto vault = build_of({{{{0, 0, 0}, {9, 2, 9}}, "gold_block"},
                                 {{{0, 2, 0}, {1, 70, 9}}, "stone"},
                                 {{{8, 2, 0}, {9, 70, 9}}, "stone"},
                                 {{{0, 2, 0}, {9, 70, 1}}, "stone"},
                                 {{{0, 2, 8}, {9, 70, 9}}, "stone"},
                                 {{{0, 70, 0}, {9, 71, 9}}, "stone"}});
    const auto scene = stage_.stream(vault, {.distance = {}, .light = false});
    scene->settle({}, stage_.sink());
    const Camera above{{4.5, 72, 4.5}, 0, -90};
    EXPECT_LT(expect_culling_unseen(above), 1);
    scene->world().set_block({4, 70, 4}, kAir);
    scene->update({}, stage_.sink());
    expect_culling_unseen(above);
}

TEST_F(FarView, HasNoCrackBetweenLevelsFromAnySide) {
    // Cracks in the sea would show its bed, so it is taken as solid.
    const auto scene = stage_.stream(std::make_shared<Terrain>(1, BlockTableOptions{.all_cubes = true}),
                                     {.distance = 2500, .lod = kLod});
    scene->settle({-440, 100, -600}, stage_.sink());
    for (int i = 0; i < 12; ++i) {
        // Away from where the levels were chosen, so that fine columns are seen from coarse ones too.
        Camera camera = random_camera({{-640, 200, -800}, {-240, 260, -400}});
        camera.pitch = -40;
        camera.fov = 45;
        const Image picture = stage_.draw(camera, {.size = {480, 270}, .unlit = true, .background = kGap});
        EXPECT_EQ(std::ranges::count(picture.pixels, kGap), 0) << i;
    }
}

TEST_F(FarView, DrawsCoarseLevelsTheSameFarFromTheOrigin) {
    const auto hills = random_cave(4);
    const auto picture_at = [&](int columns) {
        const Camera camera{{columns * 32.0 - 120.25, 60.5, 36.125}, 90, -10, 30};
        stage_.stream(moved(hills, {columns, 0}), {.distance = {}, .lod = kLod})
            ->settle(camera.position, stage_.sink());
        return stage_.draw(camera, {.size = {160, 90}, .background = kGap});
    };
    const Image near_origin = picture_at(0);
    EXPECT_GT(count_colours(near_origin), 100U);
    EXPECT_EQ(picture_at(1 << 15), near_origin);
}

}  // namespace
}  // namespace voxatlas::test
