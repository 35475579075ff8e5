#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/models.hpp"
#include "support/process.hpp"
#include "support/sources.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::test {
namespace {

/// A floor with a gold block near the camera, and a brick wall that runs on into the coarse columns.
/// The parameter is whether there are workers.
class LookSwap : public testing::TestWithParam<bool> {
protected:
    static constexpr glm::ivec2 kSize{96, 64};
    static constexpr Camera kStart{.position = {30, 14, 4}, .yaw = 175, .pitch = -12};

    LookSwap() {
        renderer_.settle(kStart, kSize);
        before_ = picture_in(renderer_);
    }

    // Each seed gives all textures other pictures.
    static std::shared_ptr<const Theme> theme_of(unsigned seed,
                                                 std::shared_ptr<const BlockRegistry> registry) {
        Theme theme{.atlas = {noise_image(16, 4, seed), {4, 1}}, .registry = std::move(registry)};
        int column = 0;
        for (const char* name : {"stone", "bricks", "gold_block"})
            theme.textures[block_texture(name)] = {.area = Tile{++column, 1}};
        return std::make_shared<const Theme>(std::move(theme));
    }
    static std::shared_ptr<const Theme> with_bricks_as(unsigned seed, glm::vec3 from, glm::vec3 to) {
        return theme_of(seed, registry_with({{"bricks", baked({box_element("bricks", from, to)})}}));
    }

    Image picture_in(gl::WorldRenderer& renderer) {
        renderer.draw(kStart, {.size = kSize, .background = Rgba{0, 0, 255, 255}});
        return target_.read();
    }
    Image fresh_picture(const std::shared_ptr<const Theme>& theme) {
        gl::WorldRenderer fresh(shared_context(), world_, theme, options_);
        fresh.settle(kStart, kSize);
        return picture_in(fresh);
    }

    /// Runs frames until `theme` is drawn, and returns the first picture in it.
    Image wait_for(
        const Theme& theme, const std::function<void()>& each_frame = [] {}) {
        EXPECT_TRUE(eventually([&] {
            if (&renderer_.theme() == &theme) return true;
            EXPECT_EQ(picture_in(renderer_), before_);
            each_frame();
            renderer_.update(camera_, kSize);
            return false;
        }));
        return picture_in(renderer_);
    }

    gl::Offscreen target_{shared_context(), kSize};
    std::shared_ptr<World> world_ =
        std::make_shared<World>(build_of({{{{0, 0, 0}, {96, 2, 288}}, "stone"},
                                          {{{40, 2, 20}, {48, 26, 288}}, "bricks"},
                                          {{{28, 2, 20}, {32, 6, 24}}, "gold_block"}}));
    gl::WorldRendererOptions options_{.lod_pixels = 8, .workers = GetParam()};
    gl::WorldRenderer renderer_{shared_context(), world_, theme_of(1, nullptr), options_};
    std::shared_ptr<const Theme> posts_ = with_bricks_as(2, {6, 0, 6}, {10, 12, 10});
    Camera camera_ = kStart;
    Image before_;
};

TEST_P(LookSwap, WithTheSameModelsIsOneUploadAndNoMeshing) {
    const std::uint64_t meshed = renderer_.scene_stats().chunks_meshed;
    const auto turned = baked({box_element("gold_block")}, clockwise_turn({90, 0, 0}));
    int uploads = 1;
    for (const auto& theme : {theme_of(2, nullptr), theme_of(3, registry_with({{"bricks", turned}}))}) {
        renderer_.set_theme(theme);
        EXPECT_EQ(picture_in(renderer_), fresh_picture(theme));
        EXPECT_NE(picture_in(renderer_), before_);
        renderer_.settle(kStart, kSize);
        EXPECT_EQ(renderer_.scene_stats().chunks_meshed, meshed);
        EXPECT_EQ(renderer_.render_stats().atlas_uploads, ++uploads);
    }
}

TEST_P(LookSwap, KeepsTheOldPictureUntilTheNewIsWholeNearAndFar) {
    ASSERT_LT(renderer_.full_detail_within().value(), 100);
    renderer_.set_theme(posts_);
    EXPECT_NE(&renderer_.theme(), posts_.get());
    EXPECT_EQ(wait_for(*posts_), fresh_picture(posts_));
    EXPECT_TRUE(renderer_.is_complete());
    EXPECT_EQ(renderer_.render_stats().atlas_uploads, 2);
}

TEST_P(LookSwap, EndsAsAFreshViewThoughTheCameraMoves) {
    renderer_.set_theme(posts_);
    wait_for(*posts_, [&] { camera_.position.z = std::min(camera_.position.z + 45, 280.0); });
    renderer_.settle(kStart, kSize);
    EXPECT_EQ(picture_in(renderer_), fresh_picture(posts_));
}

TEST_P(LookSwap, TakesInEditsFromTheMiddleOfIt) {
    renderer_.set_theme(posts_);
    int edits = 0;
    wait_for(*posts_, [&] {
        if (++edits > 3) return;
        world_->set_block({29 + edits, 11, 12},
                          world_->blocks().intern(edits == 2 ? "oak_stairs" : "bricks"));
        world_->set_block({29 + edits, 30, 250}, world_->blocks().intern("gold_block"));
    });
    renderer_.settle(kStart, kSize);
    EXPECT_EQ(picture_in(renderer_), fresh_picture(posts_));
}

TEST_P(LookSwap, GivesWayToASecondSwap) {
    for (const auto& second : {with_bricks_as(3, {0, 0, 0}, {16, 8, 16}), theme_of(4, nullptr)}) {
        renderer_.set_theme(posts_);
        renderer_.update(kStart, kSize);
        before_ = picture_in(renderer_);
        renderer_.set_theme(second);
        EXPECT_EQ(wait_for(*second), fresh_picture(second));
    }
}

TEST_P(LookSwap, IsFinishedByAnotherWorld) {
    renderer_.set_theme(posts_);
    renderer_.set_world(world_, options_);
    EXPECT_EQ(&renderer_.theme(), posts_.get());
    renderer_.settle(kStart, kSize);
    EXPECT_EQ(picture_in(renderer_), fresh_picture(posts_));
}

TEST_P(LookSwap, DrawsACustomBlockInItsShapeAndRow) {
    const auto with_custom = [](const CustomBlock& block) {
        Theme theme = *theme_of(1, std::make_shared<const BlockRegistry>(RegistryOptions{.blocks = {block}}));
        theme.texture_map[block.name].fill({.area = Tile{2, 1}});
        return std::make_shared<const Theme>(std::move(theme));
    };
    const glm::ivec3 place(30, 12, 9);
    world_->set_block(place, world_->blocks().intern("brick_slab"));
    const Image with_builtin_slab = fresh_picture(theme_of(1, nullptr));
    ASSERT_NE(with_builtin_slab, before_);
    world_->set_block(place, world_->blocks().intern("my:step"));
    renderer_.set_theme(with_custom({.name = "my:step", .shape = "slab"}));
    renderer_.settle(kStart, kSize);
    EXPECT_EQ(picture_in(renderer_), with_builtin_slab);
}

INSTANTIATE_TEST_SUITE_P(Workers, LookSwap, testing::Bool(), testing::PrintToStringParamName());

}  // namespace
}  // namespace voxatlas::test
