#include <memory>
#include <vector>

#include "voxatlas/gl/sprite_batch.hpp"

#include <gtest/gtest.h>

#include "sprites/sample_library.hpp"
#include "support/graphics.hpp"
#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::test {
namespace {

Sprite sprite_of(const Frame& frame) { return {frame.info, std::make_shared<const Image>(frame.pixels)}; }

Image draw_one(const Frame& frame, const gl::Placement& placement) {
    const gl::Offscreen target(shared_context(), {48, 48});
    gl::clear(shared_context(), {});
    gl::SpriteBatch batch(shared_context());
    batch.add(sprite_of(frame), placement);
    batch.draw({48, 48});
    return target.read();
}

TEST(SpriteBatch, DrawsATrimmedFrameAsTheWholeOneWouldLook) {
    const Frame trimmed = sample_frame(3),
                whole{{.width = 20, .height = 12}, restore_frame(trimmed, {0, 0, 20, 12})};
    EXPECT_EQ(draw_one(trimmed, {.position = {5.2F, 6.8F}}), restore_frame(trimmed, {-5, -7, 48, 48}));
    for (const gl::Placement placement :
         {gl::Placement{{24, 24}, {10, 6}, {-2, 2}}, gl::Placement{{24, 24}, {10, 6}, {2, 3}, 90}}) {
        EXPECT_EQ(draw_one(trimmed, placement), draw_one(whole, placement));
    }
}

TEST(SpriteBatch, DrawsTenThousandInOneCallAndFreesItsPage) {
    const gl::Offscreen target(shared_context(), {64, 64});
    gl::SpriteBatch batch(shared_context());
    std::vector<Sprite> sprites;
    while (sprites.size() < 50) sprites.push_back(sprite_of(sample_frame(sprites.size())));
    for (int i = 0; i < 10'000; ++i) batch.add(sprites[i % 50], {.position = {0, i % 64}});
    batch.draw({64, 64});
    EXPECT_EQ(batch.stats().draw_calls, 1);
    EXPECT_EQ(batch.stats().pages, 1);
    sprites.clear();
    batch.draw({64, 64});
    EXPECT_EQ(batch.stats().pages, 0);
}

TEST(Billboards, AreHiddenByTheBlocksInFrontOfThem) {
    const auto source = build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"}});
    Stage stage;
    stage.show(source);
    stage.renderer().set_theme(std::make_shared<Theme>(Theme{.atlas = {Image(16, 16, kWhite), Grid()}}));
    const Frame frame{{.width = 8, .height = 8}, gradient_image(8, 8)};
    const gl::Offscreen target(shared_context(), {8, 8});
    for (const double z : {1.5, -0.5}) {
        const std::vector<Billboard> billboards{{sprite_of(frame), {0.5, 0, z}, {4, 8}, 8}};
        stage.renderer().draw({.position = {0.5, 0.5, 9}, .ortho_height = 1}, source->blocks(),
                              {.size = {8, 8}, .unlit = true}, {}, billboards);
        EXPECT_EQ(target.read(), z > 1 ? frame.pixels : Image(8, 8, kWhite));
    }
}

}  // namespace
}  // namespace voxatlas::test
