#include "voxatlas/gl/world_view.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <thread>

#include "formats/anvil_fixture.hpp"
#include "support/errors.hpp"
#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/process.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"

namespace voxatlas::test {
namespace {

class Embedding : public testing::Test {
protected:
    VoxelWorld hut_as(const char* name) {
        save_world(folder_ / name, {.source = build_of({{{{0, 0, 0}, {3, 2, 3}}, "minecraft:gold_block"}})});
        return VoxelWorld::open(folder_ / name);
    }

    TempFolder folder_;
    gl::Offscreen target_{shared_context(), {64, 48}};
};

TEST_F(Embedding, ReadsAWorldsBlocksAndTheirTiles) {
    const VoxelWorld hut = hut_as("hut.schem");
    EXPECT_EQ(hut.bounds(), (Box{{0, 0, 0}, {3, 2, 3}}));
    EXPECT_EQ(hut.state_of(hut.block({2, 1, 2})), "minecraft:gold_block");
    EXPECT_EQ(hut.chunk({0, 0, 0})[cell_of({2, 1, 2})], hut.block({2, 1, 2}));
    EXPECT_EQ(hut.block({1 << 30, 0, 0}), kAir);
    EXPECT_THAT([&] { return hut.state_of(9); }, fails_with("block id 9"));
    EXPECT_FALSE(hut.own_pack());
    EXPECT_TRUE(hut_as("hut.vox").own_pack());

    const TexturePack pack = TexturePack::builtin();
    EXPECT_EQ(pack.texture_of("minecraft:oak_log[axis=x]", Face::east).tile,
              pack.texture_of("minecraft:oak_log", Face::top).tile);
    EXPECT_NE(pack.texture_of("minecraft:oak_log", Face::east).tile,
              pack.texture_of("minecraft:oak_log", Face::top).tile);
    EXPECT_EQ(pack.atlas().width, 16 * pack.grid().columns);
    EXPECT_THAT([&] { return TexturePack::open(folder_ / "none.zip"); }, fails_with("none.zip"));
}

TEST_F(Embedding, DrawsAndEditsABuild) {
    const VoxelWorld hut = hut_as("hut.schem");
    gl::WorldView view(shared_context(), hut, TexturePack::builtin());
    const Camera camera = hut.opening_camera(4.0 / 3);
    view.draw(camera, {.size = {64, 48}, .background = Rgba{0, 0, 255, 255}, .wait = true});
    const Image before = target_.read();
    EXPECT_GT(before.at(32, 24).r, before.at(32, 24).b);
    const glm::vec4 middle = view.view_projection() * glm::vec4(camera.forward() * 5.0, 1);
    EXPECT_NEAR(middle.x / middle.w, 0, 1e-4);

    view.set_block({2, 1, 2}, "minecraft:air");
    view.draw(camera, {.size = {64, 48}, .background = Rgba{0, 0, 255, 255}});
    EXPECT_NE(target_.read(), before);
    EXPECT_EQ(hut.block({2, 1, 2}), kAir);
}

TEST_F(Embedding, ShowsAnEditInEveryViewOfTheWorld) {
    const VoxelWorld hut = hut_as("hut.schem");
    gl::WorldView first(shared_context(), hut, TexturePack::builtin());
    gl::WorldView second(shared_context(), hut, TexturePack::builtin());
    const Camera camera = hut.opening_camera(4.0 / 3);
    const auto picture_in = [&](gl::WorldView& view, bool wait) {
        view.draw(camera, {.size = {64, 48}, .wait = wait});
        return target_.read();
    };
    const Image before = picture_in(first, true);
    ASSERT_EQ(picture_in(second, true), before);

    first.set_block({2, 1, 2}, "minecraft:air");
    std::jthread([&] { second.set_block({0, 1, 2}, "minecraft:lapis_block"); }).join();
    gl::WorldView fresh(shared_context(), hut, TexturePack::builtin());
    const Image after = picture_in(fresh, true);
    EXPECT_NE(after, before);
    EXPECT_EQ(picture_in(first, false), after);
    EXPECT_EQ(picture_in(second, false), after);
}

TEST_F(Embedding, DrawsWhatTheRenderCommandDraws) {
    const WorldFile pond{.source = build_of({{{{0, 0, 0}, {40, 3, 40}}, "minecraft:grass_block"},
                                             {{{5, 2, 5}, {20, 3, 20}}, "minecraft:water"},
                                             {{{25, 3, 25}, {30, 8, 30}}, "minecraft:oak_leaves"},
                                             {{{30, 3, 5}, {34, 4, 6}}, "minecraft:oak_stairs"}})};
    save_world(folder_ / "pond.schem", pond);
    save_world(folder_ / "pond.vox", pond);
    const Pose under_water{{6.5, 2.5, 18}, 40, 25};
    static_cast<void>(SavedWorldWriter(folder_ / "pond.voxatlas", pond, {.facts = {.camera = under_water}}));
    folder_.write("save/region/r.0.0.mca", RegionWriter().add(recent_chunk(0, 0, 4, {"sand"})).bytes());

    for (const std::string name : {"pond.schem", "pond.vox", "pond.voxatlas", "save"}) {
        const Outcome outcome = run_voxatlas(
            {"render", name, "-o", "out.png", "--size", "64x48", "--msaa", "0", "--lod-pixels", "6"},
            {folder_.path()});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        const VoxelWorld world = VoxelWorld::open(folder_ / name);
        gl::WorldView view(shared_context(), world, world.own_pack().value_or(TexturePack::builtin()),
                           {.lod_pixels = 6});
        view.draw(world.opening_camera(64.0 / 48), {.size = {64, 48}, .wait = true, .shadows = true});
        EXPECT_EQ(target_.read(), read_image(folder_ / "out.png")) << name;
    }
    EXPECT_EQ(VoxelWorld::open(folder_ / "pond.voxatlas").opening_camera(1).pitch, under_water.pitch);
}

TEST_F(Embedding, StreamsTerrainAndRefusesWhatItCannotDraw) {
    const VoxelWorld land = VoxelWorld::terrain(1);
    gl::WorldView view(shared_context(), land, TexturePack::builtin(), {.distance = 100});
    EXPECT_FALSE(view.is_complete());
    EXPECT_TRUE(eventually([&] {
        view.draw(land.opening_camera(1), {.size = {64, 48}});
        return view.is_complete();
    }));
    EXPECT_GT(count_colours(target_.read()), 500U);
    view.draw(land.opening_camera(1), {.size = {0, 0}});
    shared_context().check_errors();
    EXPECT_THAT([&] { view.draw({.position = {NAN, 0, 0}}); }, fails_with("camera"));
    EXPECT_THAT([&] { view.set_block({0, 1 << 29, 0}, "stone"); }, fails_with("from the origin"));
    EXPECT_THAT(
        [&] { return gl::WorldView(shared_context(), land, TexturePack::builtin(), {.distance = 16385}); },
        fails_with("distance"));
}

}  // namespace
}  // namespace voxatlas::test
