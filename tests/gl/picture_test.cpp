#include "voxatlas/gl/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/scene/framing.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

gl::WorldRenderer still_renderer_of(std::shared_ptr<const ChunkSource> source,
                                    std::optional<double> distance = {}) {
    return {shared_context(),
            std::make_shared<World>(std::move(source)),
            std::make_shared<const Theme>(builtin_theme()),
            {.distance = distance, .lod_pixels = 0, .moving = false}};
}

TEST(Picture, HasNoSeamBetweenItsPieces) {
    gl::WorldRenderer renderer = still_renderer_of(std::make_shared<Terrain>(1), 64);
    const Camera camera{{-448.5, 83, -451.5}, 22.5, -9};
    gl::PictureOptions options{.draw = {.size = {201, 113}, .shadows = true}};
    const Image whole = gl::draw_picture(shared_context(), renderer, camera, options);
    options.largest_piece = 70;
    // A piece rounds its corners in its own way, which moves a texel's edge here and there.
    EXPECT_LT(share_of_unlike_pixels(gl::draw_picture(shared_context(), renderer, camera, options), whole, 8),
              0.005);
}

TEST(Picture, NeedsOnlyTheColumnsInViewAndOnTheSunsSide) {
    gl::WorldRenderer all = still_renderer_of(std::make_shared<Terrain>(1), 128);
    for (const double yaw : {22.5, 100.0, 250.0}) {
        const Camera camera{{-448.5, 83, -451.5}, yaw, -15};
        gl::PictureOptions options{.draw = {.size = {160, 90}, .time_of_day = 7, .shadows = true}};
        const Image whole = gl::draw_picture(shared_context(), all, camera, options);
        gl::WorldRenderer some = still_renderer_of(std::make_shared<Terrain>(1), 128);
        options.only_in_view = true;
        EXPECT_LT(share_of_unlike_pixels(gl::draw_picture(shared_context(), some, camera, options), whole, 8),
                  0.001)
            << yaw;
        // At 250 the sun is behind, and any column may shade the view.
        EXPECT_EQ(some.render_stats().chunks < all.render_stats().chunks, yaw < 200) << yaw;
    }
}

class MapPicture : public testing::Test {
protected:
    // Two roads that cross, towers whose shadows cross the pieces' edges, and ground with glass buried in it.
    std::shared_ptr<Build> build_ = build_of({{{{0, 70, 570}, {1200, 71, 630}}, "sand"},
                                              {{{570, 70, 0}, {630, 71, 1200}}, "sand"},
                                              {{{610, 71, 610}, {626, 140, 626}}, "stone"},
                                              {{{0, 0, 0}, {64, 80, 64}}, "stone"},
                                              {{{8, 8, 8}, {50, 20, 50}}, "glass"}});
    Box box_ = build_->bounds().value();
    gl::PictureOptions options_{.draw = {.size = {300, 300}, .time_of_day = 9, .shadows = true}};
};

TEST_F(MapPicture, WithNoShadowsMeshesOnlyWhatShowsFromAbove) {
    const auto build = build_of({{{{0, 0, 0}, {1200, 1, 40}}, "sand"},
                                 {{{0, 0, 0}, {40, 1, 1200}}, "sand"},
                                 {{{4, 1, 4}, {36, 2, 12}}, "poppy"},
                                 {{{4, 1, 14}, {36, 2, 20}}, "oak_stairs"},
                                 {{{4, 1, 22}, {36, 4, 28}}, "oak_leaves"},
                                 {{{4, 1, 30}, {36, 3, 36}}, "water"},
                                 {{{20, 40, 0}, {40, 41, 40}}, "stone"}});
    const Camera camera = framing({.pitch = -90, .ortho_height = 1}, build->bounds().value(), 1);
    options_.draw = {.size = {1200, 1200}};
    const auto corner_and_quads = [&] {
        gl::WorldRenderer renderer = still_renderer_of(build);
        std::optional<Image> corner;
        const std::size_t quads =
            gl::draw_in_bands(shared_context(), renderer, camera, options_, [&](const Image& band) {
                if (!corner) corner = crop(band, {0, 0, 100, 100});
            });
        return std::pair(corner.value(), quads);
    };
    const auto [whole, all_quads] = corner_and_quads();
    options_.blocks = build->bounds();
    const auto [tops, top_quads] = corner_and_quads();
    EXPECT_LT(share_of_unlike_pixels(tops, whole, 24), 0.001);
    EXPECT_GT(count_colours(tops), 8);
    EXPECT_LT(top_quads, all_quads / 3);
}

TEST_F(MapPicture, HoldsOnlyTheMeshesOfOnePieceAndLooksTheSame) {
    for (const Camera& angles :
         {Camera{.pitch = -90, .ortho_height = 1}, Camera{.yaw = 315, .pitch = -35, .ortho_height = 1}}) {
        const Camera camera = framing(angles, box_, 1);
        gl::WorldRenderer all = still_renderer_of(build_);
        options_.blocks.reset();
        const Image whole = gl::draw_picture(shared_context(), all, camera, options_);

        gl::WorldRenderer renderer = still_renderer_of(build_);
        options_.blocks = box_;
        std::size_t fewest_chunks = all.render_stats().chunks;
        options_.billboards = [&] {
            fewest_chunks = std::min(fewest_chunks, renderer.render_stats().chunks);
            return std::vector<Billboard>();
        };
        EXPECT_LT(
            share_of_unlike_pixels(gl::draw_picture(shared_context(), renderer, camera, options_), whole, 24),
            0.001);
        EXPECT_LT(fewest_chunks, all.render_stats().chunks * 3 / 4);
        options_.billboards = {};

        renderer.settle(camera, options_.draw.size);
        EXPECT_EQ(renderer.render_stats().mesh_bytes, all.render_stats().mesh_bytes);
    }
}

}  // namespace
}  // namespace voxatlas::test
