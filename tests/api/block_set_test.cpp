#include "voxatlas/blocks/block_set.hpp"

#include <gtest/gtest.h>

#include "api/own_blocks.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/image/image_io.hpp"
#include "voxatlas/mesh/voxel_mesher.hpp"

namespace voxatlas::test {
namespace {

TEST(BlockSets, GiveTheSameIdsInEveryWorld) {
    const BlockSet blocks = own::blocks();
    EXPECT_EQ(blocks.size(), 8U);
    EXPECT_EQ(blocks.id_of("own:step[type=top]"), own::kUpperStep);
    EXPECT_EQ(blocks.id_of("air"), kAir);
    EXPECT_EQ(blocks.state_of(own::kLamp), "own:lamp");
    EXPECT_THAT([&] { return blocks.id_of("stone"); }, fails_with("not in the block set"));
    EXPECT_THAT([&] { return blocks.state_of(8); }, fails_with("block id 8"));

    const VoxelWorld world = VoxelWorld::empty(blocks);
    EXPECT_EQ(world.id_of("own:post"), own::kPost);
    EXPECT_EQ(world.id_of("stone"), 8);
    EXPECT_EQ(world.id_of("minecraft:stone"), 8);
    EXPECT_EQ(blocks.size(), 8U);
}

TEST(BlockSets, RefuseABlockWithTheReason) {
    const auto with = [](const BlockType& type) { return [type] { return BlockSet({type}); }; };
    EXPECT_THAT(with({.name = "ruby"}), fails_with("namespace of your own"));
    EXPECT_THAT(with({.name = "a:red ruby"}), fails_with("malformed"));
    EXPECT_THAT(with({.name = "a:b[c=d]"}), fails_with("no properties"));
    EXPECT_THAT(with({.name = "a:b", .tiles = tiles_of({17, 1})}), fails_with("a:b", "outside the 16x16"));
    EXPECT_THAT(with({.name = "a:b", .light = 16}), fails_with("0 to 15"));
    EXPECT_THAT(with({.name = "a:b", .shape = "blob"}), fails_with("no shape is named"));
    EXPECT_THAT(with({.name = "a:b", .boxes = {{{0, 0, 0}, {17, 1, 1}}}}), fails_with("0 to 16"));
    EXPECT_THAT(with({.name = "a:b", .shape = "slab", .boxes = {{}}}), fails_with("not both"));
    EXPECT_THAT([] { return BlockSet({{"a:b"}, {"a:b"}}); }, fails_with("given twice"));
    EXPECT_THAT([] { return BlockSet({}, {.states = {"cave_air"}}); }, fails_with("is air"));
}

TEST(BlockSets, RefuseAMalformedState) {
    const VoxelWorld world = VoxelWorld::empty(own::blocks());
    for (const char* state : {"", ":", "a:", "a:b:c", "oak log", "stone[", "stone]", "stone[a]", "stone[a=]",
                              "stone[a=b]c", "stone[a=b,a=c]", "[a=b]"})
        EXPECT_THAT([&] { return world.id_of(state); }, fails_with("block state", "write it as")) << state;
    EXPECT_THAT([&] { return world.id_of("own:rok"); }, fails_with("no block is named own:rok"));
    EXPECT_THAT([&] { return world.id_of("own:step[type=up]"); }, fails_with("bottom, top, double"));
    EXPECT_EQ(world.id_count(), 8U);
    EXPECT_EQ(world.id_of("oak_stairs[half=top, facing=east]"),
              world.id_of("oak_stairs[facing=east,half=top]"));
}

TEST(BlockSets, ComeFromALayout) {
    const TempFolder folder;
    write_png(folder / "atlas.png", Image(256, 256, kWhite));
    folder.write("atlas.toml",
                 "[blocks]\n\"game:ruby\" = [4, 1]\n\"game:step\" = { all = [5, 2], shape = \"slab\" }\n");
    const TexturePack pack = TexturePack::open(folder / "atlas.png");
    const BlockSet blocks = pack.blocks();
    ASSERT_EQ(blocks.size(), 3U);
    const std::vector<std::uint16_t> tiles = VoxelMesher::for_blocks(blocks).tile_table();
    EXPECT_EQ(tile_at(tiles[6 * blocks.id_of("game:step")], pack.grid()), (Tile{5, 2}));
}

TEST(BlockSets, TakeTheirTilesFromAPack) {
    const TexturePack pack = TexturePack::builtin();
    const std::vector<std::uint16_t> tiles = VoxelMesher::for_blocks(pack.blocks({"oak_log"})).tile_table();
    for (const Face face : kFaces)
        EXPECT_EQ(tile_at(tiles[6 + index_of(face)], pack.grid()), pack.texture_of("oak_log", face).tile);
    EXPECT_THAT([] { return TexturePack::from_atlas(Image(20, 4), own::blocks()); },
                fails_with("20x4", "8x1"));
}

}  // namespace
}  // namespace voxatlas::test
