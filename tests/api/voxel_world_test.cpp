#include "voxatlas/scene/voxel_world.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <thread>
#include <vector>

#include "api/own_blocks.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

std::vector<BlockId> ids_in(const VoxelWorld& world, const Box& box) {
    std::vector<BlockId> ids(static_cast<std::size_t>(box.cells()));
    world.read_blocks(box, ids);
    return ids;
}

class OwnWorld : public testing::Test {
protected:
    BlockSet blocks_ = own::blocks();
    VoxelWorld world_ = VoxelWorld::empty(blocks_);
    TempFolder folder_;
};

TEST_F(OwnWorld, FillsJustItsBox) {
    EXPECT_TRUE(world_.bounds()->empty());
    const Box box{{-40, -3, 5}, {70, 64, 37}};
    world_.fill(box, own::kRock);
    world_.set_block({0, 0, 6}, "own:lamp");
    EXPECT_EQ(world_.bounds(), box);
    const std::vector<BlockId> ids = ids_in(world_, {box.min - 2, box.max + 2});
    EXPECT_EQ(std::ranges::count(ids, own::kRock), box.cells() - 1);
    EXPECT_EQ(std::ranges::count(ids_in(world_, box), kAir), 0);
    EXPECT_EQ(world_.block({0, 0, 6}), own::kLamp);
}

TEST_F(OwnWorld, TakesWholeChunksWhetherOrNotTheirColumnIsLoaded) {
    std::vector<BlockId> ids(kChunkCells, own::kRock);
    ids[77] = own::kStep;
    world_.set_chunk({-1, 2, 3}, ids);
    EXPECT_EQ(world_.chunk({-1, 2, 3}), ids);
    world_.set_chunk({-1, 1, 3}, ids);
    EXPECT_EQ(world_.chunk({-1, 1, 3}), ids);
    EXPECT_EQ(world_.chunk({-1, 2, 3}), ids);
}

TEST_F(OwnWorld, TakesAVolumeAnywhereAndKeepsWhatIsRoundIt) {
    const Box box{{-7, 20, -33}, {68, 90, 37}};
    std::vector<BlockId> ids(static_cast<std::size_t>(box.cells()));
    std::mt19937 random(1);
    for (BlockId& id : ids) id = random() % 3;
    world_.set_block(box.min - 1, own::kLamp);
    world_.set_blocks(box.min, Volume(ids.data(), box.size()));
    EXPECT_EQ(ids_in(world_, box), ids);
    EXPECT_EQ(world_.block(box.min - 1), own::kLamp);
}

TEST_F(OwnWorld, KeepsTheEditsOfEveryThread) {
    const auto build = [&](int z) {
        for (int x = 0; x < 20; ++x) world_.set_block({x, 0, z}, own::kRock);
        world_.set_chunk({0, 1 + z, 0}, std::vector<BlockId>(kChunkCells, own::kTurf));
    };
    std::thread other(build, 1);
    build(0);
    other.join();
    EXPECT_EQ(ids_in(world_, {{0, 0, 0}, {20, 1, 2}}), std::vector<BlockId>(40, own::kRock));
    EXPECT_EQ(ids_in(world_, {{0, 63, 0}, {1, 65, 1}}), std::vector<BlockId>(2, own::kTurf));
}

TEST_F(OwnWorld, RefusesBadEditsAndStaysAsItWas) {
    EXPECT_THAT([&] { world_.set_block({0, 0, 0}, 99); }, fails_with("block id 99"));
    EXPECT_THAT([&] { world_.set_block({0, INT32_MAX, 0}, 1); }, fails_with("from the origin"));
    EXPECT_THAT([&] { world_.fill({{0, 0, 0}, {1 << 28, 1, 1}}, 1); }, fails_with("may touch 262144"));
    EXPECT_THAT([&] { world_.set_chunk({0, 0, 0}, std::vector<BlockId>(5)); }, fails_with("not 5"));
    EXPECT_THAT(
        [&] {
            world_.set_chunk({0, 0, 0}, std::vector<BlockId>(kChunkCells, 99));
        },
        fails_with("id 99"));
    EXPECT_THAT(
        [&] {
            world_.set_chunk({1 << 27, 0, 0}, std::vector<BlockId>(kChunkCells));
        },
        fails_with("from the origin"));
    EXPECT_THAT([&] { world_.read_blocks({{0, 0, 0}, {1, 1, 2}}, {}); }, fails_with("holds 2 blocks"));
    EXPECT_TRUE(world_.bounds()->empty());
}

TEST_F(OwnWorld, CastsRaysByShape) {
    world_.set_block({0, 0, 0}, own::kStep);
    world_.set_block({3, 0, 0}, own::kPost);
    const std::optional<RayHit> down = world_.cast_ray({0.5, 5, 0.5}, {0, -2, 0}, 10);
    ASSERT_TRUE(down);
    EXPECT_EQ(down->point, glm::dvec3(0.5, 0.5, 0.5));
    EXPECT_EQ(down->face, Face::top);
    const std::optional<RayHit> over = world_.cast_ray({-40, 0.6, 0.5}, {1, 0, 0}, 100);
    ASSERT_TRUE(over);
    EXPECT_EQ(over->block, own::kPost);
    EXPECT_EQ(over->point.x, 3.25);
    EXPECT_FALSE(world_.cast_ray({0.5, 5, 0.5}, {0, -1, 0}, 4));
    EXPECT_THAT([&] { return world_.cast_ray({0, 0, 0}, {0, 0, 0}, 1); }, fails_with("direction"));
    EXPECT_THAT([&] { return world_.cast_ray({NAN, 0, 0}, {1, 0, 0}, 1); }, fails_with("from"));
    EXPECT_THAT([&] { return world_.cast_ray({0, 0, 0}, {1, 0, 0}, INFINITY); }, fails_with("reach"));
}

TEST_F(OwnWorld, StopsABodyAndLetsItSlide) {
    world_.fill({{-5, -1, -5}, {5, 0, 5}}, own::kRock);
    world_.set_block({1, 0, 0}, own::kHerb);
    world_.fill({{3, 0, -5}, {4, 1, 5}}, own::kStep);
    const Cuboid body{{0, 2, 0}, {0.5, 3, 0.5}};
    EXPECT_EQ(world_.sweep(body, {100, -100, 1.5}), glm::dvec3(2.5, -2, 1.5));
    EXPECT_EQ(world_.sweep({body.low + glm::dvec3(3, 0, 0), body.high + glm::dvec3(3, 0, 0)}, {0, -9, 0}).y,
              -1.5);
    EXPECT_FALSE(world_.collides({{1, 0, 0}, {3, 1, 1}}));
    EXPECT_TRUE(world_.collides({{1, 0, 0}, {3.1, 1, 1}}));
    EXPECT_THAT([&] { return world_.collides({body.high, body.low}); }, fails_with("below its low"));
    EXPECT_THAT([&] { return world_.sweep(body, {1e5, 1e5, 1e5}); }, fails_with("may cover"));
}

TEST_F(OwnWorld, IsMadeByItsGenerator) {
    const VoxelWorld land = VoxelWorld::generate(blocks_, own::plain());
    EXPECT_FALSE(land.bounds());
    EXPECT_EQ(ids_in(land, {{-999, -6, 77}, {-998, -4, 78}}), (std::vector<BlockId>{kAir, own::kRock}));
    EXPECT_EQ(land.cast_ray({5000.5, 50, 0.5}, {0, -1, 0}, 99)->position, glm::ivec3(5000, 9, 0));
    EXPECT_EQ(land.sweep({{-700, 30, 0}, {-699, 31, 1}}, {0, -50, 0}).y, -20);
    EXPECT_GT(land.opening_camera(1).position.y, 11);

    const VoxelWorld wrong =
        VoxelWorld::generate(blocks_, {[](const GeneratedColumn& column) { column.ids[0] = 99; }});
    EXPECT_THAT([&] { return wrong.block({0, 0, 0}); }, fails_with("id 99"));
    EXPECT_THAT([&] { return VoxelWorld::generate(blocks_, {}); }, fails_with("no function"));
    EXPECT_THAT(
        [&] {
            return VoxelWorld::generate(blocks_, {own::plain().fill, 0, 5000});
        },
        fails_with("4096"));
}

TEST_F(OwnWorld, SavesOnlyItsEditsOverAGenerator) {
    const std::filesystem::path file = folder_ / "land.voxatlas";
    const OpenWorldOptions over_plain{blocks_, own::plain()};
    VoxelWorld land = VoxelWorld::generate(blocks_, own::plain());
    land.fill({{0, 0, 0}, {32, 32, 32}}, kAir);
    land.set_block({40, 10, 0}, "own:step[type=double]");
    land.save(file);
    VoxelWorld::open(file, over_plain).save(file, {.camera = Camera{.yaw = 45}});

    std::string warning;
    VoxelWorld::open(file, [&](const std::string& message) { warning = message; }).save(file);
    EXPECT_THAT(warning, testing::HasSubstr("only the edited chunks"));

    const VoxelWorld again = VoxelWorld::open(file, over_plain);
    EXPECT_EQ(again.block({5, 5, 5}), kAir);
    EXPECT_EQ(again.block({-5, 5, 5}), own::kRock);
    EXPECT_EQ(again.state_of(again.block({40, 10, 0})), "own:step[type=double]");
    EXPECT_EQ(again.opening_camera(1).yaw, 45);

    land.save(file, {.bounds = Box{{30, 0, 0}, {50, 20, 4}}});
    EXPECT_THAT([&] { return VoxelWorld::open(file, over_plain); }, fails_with("with no generator"));
    EXPECT_EQ(VoxelWorld::open(file).bounds(), (Box{{32, 0, 0}, {50, 11, 4}}));
}

TEST_F(OwnWorld, SavesOnlyItsEditsOverTerrain) {
    VoxelWorld terrain = VoxelWorld::terrain(7);
    terrain.set_block({0, 250, 0}, "gold_block");
    terrain.save(folder_ / "a.voxatlas");
    VoxelWorld again = VoxelWorld::open(folder_ / "a.voxatlas");
    again.set_block({99, 250, 0}, "glass");
    again.save(folder_ / "a.voxatlas");
    again = VoxelWorld::open(folder_ / "a.voxatlas");
    EXPECT_EQ(again.state_of(again.block({0, 250, 0})), "minecraft:gold_block");
    EXPECT_EQ(again.state_of(again.block({99, 250, 0})), "minecraft:glass");
    EXPECT_EQ(again.state_of(again.block({0, 5, 0})), terrain.state_of(terrain.block({0, 5, 0})));
    EXPECT_THAT([&] { terrain.save(folder_ / "a.schem"); }, fails_with("a.schem", "no end"));
}

TEST_F(OwnWorld, IsWrittenInEveryFormat) {
    EXPECT_THAT([&] { world_.save(folder_ / "none.glb"); }, fails_with("none.glb"));
    const Box box{{0, 0, 0}, {3, 2, 4}};
    world_.fill(box, own::kRock);
    world_.set_block({1, 1, 1}, own::kUpperStep);
    for (const char* name : {"a.voxatlas", "a.schem", "a.litematic", "a.nbt"}) {
        world_.save(folder_ / name);
        EXPECT_EQ(ids_in(VoxelWorld::open(folder_ / name, OpenWorldOptions{blocks_}), box),
                  ids_in(world_, box))
            << name;
    }
    const TexturePack pack = TexturePack::from_atlas(Image(32, 4, kWhite), blocks_);
    for (const char* name : {"a.vox", "a.mts"}) {
        world_.save(folder_ / name, {.pack = pack});
        EXPECT_EQ(VoxelWorld::open(folder_ / name).bounds(), box) << name;
    }
    world_.save(folder_ / "a.glb", {.pack = pack});
    EXPECT_TRUE(folder_.read("a.glb").starts_with("glTF"));
    world_.save(folder_ / "a.obj");
    EXPECT_THAT(folder_.read("a.obj"), testing::HasSubstr("a.mtl"));

    folder_.write("b.mtl", "mine");
    EXPECT_THAT([&] { world_.save(folder_ / "b.obj"); }, fails_with("b.mtl", "did not write it"));
    EXPECT_THAT([&] { world_.save(folder_ / "a.txt"); }, fails_with("no such format"));
}

}  // namespace
}  // namespace voxatlas::test
