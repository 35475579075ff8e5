#include "voxatlas/gl/headless.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "api/own_blocks.hpp"
#include "support/errors.hpp"
#include "support/graphics.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::test {
namespace {

constexpr gl::FrameOptions kSmallFrame{.size = {32, 24}, .background = Rgba(), .wait = true};

// Turf is green, and all else red.
TexturePack red_and_green() {
    Image atlas(8, 1, {255, 0, 0, 255});
    atlas.at(own::kTurf - 1, 0) = {0, 255, 0, 255};
    return TexturePack::from_atlas(atlas, own::blocks());
}

bool shows_turf(Rgba pixel) { return pixel.a == 255 && pixel.g > 4 * pixel.r; }

TEST(HeadlessDrawing, WorksOnTwoThreadsAndLeavesTheCallersContext) {
    const gl::Offscreen callers(shared_context(), {2, 2});
    VoxelWorld world = VoxelWorld::empty(own::blocks());
    const TexturePack pack = red_and_green();
    EXPECT_EQ(gl::render(world, pack, {.frame = kSmallFrame}), Image(32, 24));

    world.fill({{0, 0, 0}, {4, 4, 4}}, own::kTurf);
    Image other;
    std::thread thread([&] { other = gl::render(world, pack, {.frame = kSmallFrame}); });
    const Image picture = gl::render(world, pack, {.frame = kSmallFrame});
    thread.join();
    EXPECT_TRUE(shows_turf(picture.at(16, 12)));
    EXPECT_EQ(picture.at(0, 0).a, 0);
    EXPECT_EQ(other, picture);
    EXPECT_THAT([&] { return gl::render(world, pack, {.frame = {.size = {0, 5}}}); }, fails_with("0x5"));

    gl::clear(shared_context(), kWhite);
    EXPECT_EQ(callers.read(), Image(2, 2, kWhite));
}

TEST(HeadlessDrawing, ShowsAFillAsAFreshViewDoes) {
    const gl::Offscreen callers(shared_context(), {2, 2});
    VoxelWorld world = VoxelWorld::empty(own::blocks());
    world.fill({{0, 0, 0}, {40, 1, 40}}, own::kTurf);
    const Camera camera{.position = {20, 6, 20}, .pitch = -80};
    gl::WorldView view(shared_context(), world, red_and_green());
    const Image sunny = view.draw_image(camera, kSmallFrame);

    world.fill({{-20, 100, -20}, {60, 101, 60}}, own::kRock);
    const Image shaded = view.draw_image(camera, kSmallFrame);
    EXPECT_LT(shaded.at(16, 12).g, sunny.at(16, 12).g);
    EXPECT_EQ(shaded,
              gl::WorldView(shared_context(), world, red_and_green()).draw_image(camera, kSmallFrame));
    EXPECT_THAT([&] { view.set_block({0, 0, 0}, "stone["); }, fails_with("block state"));

    gl::clear(shared_context(), kWhite);
    EXPECT_EQ(callers.read(), Image(2, 2, kWhite));
}

TEST(HeadlessDrawing, AsksAGeneratorForFarLandInWideSteps) {
    std::atomic<int> calls = 0;
    std::atomic<int> wide_calls = 0;
    Generator counted = own::plain();
    counted.fill = [&](const GeneratedColumn& column) {
        ++calls;
        wide_calls += int{column.step >= 16};
        own::plain().fill(column);
    };
    gl::WorldView view(shared_context(), VoxelWorld::generate(own::blocks(), counted), red_and_green(),
                       {.distance = 2000});
    const Image picture = view.draw_image({.position = {0, 600, 0}, .pitch = -60}, kSmallFrame);
    for (const int y : {1, 12, 22}) EXPECT_TRUE(shows_turf(picture.at(16, y))) << y;
    EXPECT_GT(wide_calls, 0);
    EXPECT_LT(calls, 400);
}

TEST(HeadlessDrawing, PeelsLayersWithNoWorkers) {
    VoxelWorld world = VoxelWorld::empty(own::blocks());
    world.fill({{0, 0, 0}, {40, 1, 40}}, own::kTurf);
    world.fill({{0, 1, 0}, {40, 2, 40}}, own::kRock);
    const Camera camera{.position = {20, 6, 20}, .pitch = -80};
    gl::WorldView view(shared_context(), world, red_and_green(), {.workers = false});
    EXPECT_FALSE(shows_turf(view.draw_image(camera, kSmallFrame).at(16, 12)));

    const gl::FrameOptions peeled{.size = kSmallFrame.size, .highest_layer = 0};
    while (view.update(camera, peeled) > 0) EXPECT_FALSE(view.is_complete());
    EXPECT_TRUE(view.is_complete());
    EXPECT_TRUE(shows_turf(view.draw_image(camera, peeled).at(16, 12)));
}

TEST(HeadlessDrawing, PassesOnWhatAGeneratorThrows) {
    const Generator broken{[](const GeneratedColumn& /*column*/) { throw Error("no land today"); }};
    gl::WorldView view(shared_context(), VoxelWorld::generate(own::blocks(), broken), red_and_green());
    EXPECT_THAT([&] { return view.draw_image({}, kSmallFrame); }, fails_with("no land today"));
}

}  // namespace
}  // namespace voxatlas::test
