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

TEST(SpriteBatch, PlacesAFrameByItsOwnPivot) {
    Frame pivoted = sample_frame(3);
    pivoted.info.pivot = {10, 12};
    EXPECT_EQ(draw_one(pivoted, {{24, 24}, {1, 0}, {-2, 2}}),
              draw_one(sample_frame(3), {{24, 24}, {11, 12}, {-2, 2}}));
}

TEST(SpriteBatch, BlendsInEachMode) {
    const gl::Offscreen target(shared_context(), {4, 1});
    gl::clear(shared_context(), {100, 100, 100, 255});
    gl::SpriteBatch batch(shared_context());
    const Sprite sprite = sprite_of({{.width = 1, .height = 1}, Image(1, 1, {255, 102, 0, 255})});
    int x = 0;
    for (const auto blend :
         {gl::SpriteBlend::normal, gl::SpriteBlend::add, gl::SpriteBlend::multiply, gl::SpriteBlend::screen})
        batch.add(sprite, {.position = {x++, 0}, .blend = blend});
    batch.draw({4, 1});
    Image expected(4, 1);
    expected.pixels = {{255, 102, 0, 255}, {255, 202, 100, 255}, {100, 40, 0, 255}, {255, 162, 100, 255}};
    EXPECT_EQ(share_of_unlike_pixels(target.read(), expected, 1), 0);
}

TEST(SpriteBatch, FiltersAsAsked) {
    Frame checked{{.width = 2, .height = 2}, Image(2, 2, kWhite)};
    checked.pixels.at(0, 0) = checked.pixels.at(1, 1) = {0, 0, 0, 255};
    const auto colours = [&](float scale, gl::SpriteFilter filter) {
        return count_colours(
            draw_one(checked, {.position = {8, 8}, .scale = glm::vec2(scale), .filter = filter}));
    };
    EXPECT_EQ(colours(8, gl::SpriteFilter::pixel_art), 3);
    EXPECT_GT(colours(8, gl::SpriteFilter::linear), 10);
    EXPECT_NEAR(draw_one(checked, {.scale = glm::vec2(0.5F)}).at(0, 0).r, 128, 2);
    EXPECT_EQ(
        draw_one(checked, {.scale = glm::vec2(0.5F), .filter = gl::SpriteFilter::nearest}).at(0, 0).r % 255,
        0);

    const Frame trimmed = sample_frame(3);
    const Frame whole{{.width = 20, .height = 12}, restore_frame(trimmed, {0, 0, 20, 12})};
    const gl::Placement smooth{.scale = {4, 4}, .filter = gl::SpriteFilter::linear};
    EXPECT_EQ(share_of_unlike_pixels(draw_one(trimmed, smooth), draw_one(whole, smooth), 2), 0);
}

TEST(SpriteBatch, KeepsItsPagesWithinTheBudget) {
    constexpr std::size_t kBudget = std::size_t{4} * 64 * 64 * sizeof(Rgba);
    const gl::Offscreen target(shared_context(), {40, 1});
    gl::SpriteBatch batch(shared_context(), {.budget_bytes = kBudget});
    std::vector<Sprite> sprites;
    Image expected(40, 1);
    for (int x = 0; x < 40; ++x) {
        expected.at(x, 0) = {static_cast<std::uint8_t>(x), 9, 9, 255};
        sprites.push_back(sprite_of({{.width = 30, .height = 30}, Image(30, 30, expected.at(x, 0))}));
    }
    // One at a time, and then more at once than the budget holds.
    for (const int at_once : {1, 40}) {
        gl::clear(shared_context(), {});
        for (int x = 0; x < 40; ++x) {
            batch.add(sprites[x], {.position = {x, 0}});
            if ((x + 1) % at_once == 0) batch.draw({40, 1});
            EXPECT_TRUE(at_once > 1 || batch.stats().page_bytes <= kBudget);
        }
        EXPECT_EQ(batch.stats().page_bytes, kBudget);
        EXPECT_EQ(target.read(), expected);
    }
}

TEST(Billboards, StandOnTheirFramesPivot) {
    Billboard own{sprite_of(sample_frame(3))};
    own.sprite.info.pivot = {70, 12};
    const Billboard given{.sprite = sprite_of(sample_frame(3)), .pivot = {70, 12}};
    EXPECT_EQ(frame_to_eye(own, {}), frame_to_eye(given, {}));
    EXPECT_EQ(bounds_of(own).max, bounds_of(given).max);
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
