#include "voxatlas/gl/world_view.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/errors.hpp"
#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/process.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/saves/open_world.hpp"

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
    const glm::vec4 middle = view.view_projection() * glm::vec4(glm::dvec3(1.5, 1, 1.5) - camera.position, 1);
    EXPECT_NEAR(middle.x / middle.w, 0, 1e-4);

    view.set_block({2, 1, 2}, "minecraft:air");
    view.draw(camera, {.size = {64, 48}, .background = Rgba{0, 0, 255, 255}});
    EXPECT_NE(target_.read(), before);
    EXPECT_EQ(hut.block({2, 1, 2}), kAir);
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
