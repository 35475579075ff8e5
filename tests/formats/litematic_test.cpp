#include "voxatlas/formats/litematic.hpp"

#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/sources.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas::test {
namespace {

using detail::with_xyz;

nbt::Compound region_sample(glm::ivec3 position, glm::ivec3 size, const nbt::LongArray& cells) {
    return tags({{"Position", with_xyz(position)},
                 {"Size", with_xyz(size)},
                 {"BlockStatePalette", palette_of({"air", "stone", "oak_wall_sign"})},
                 {"BlockStates", cells}});
}

WorldFile read_regions(std::initializer_list<nbt::Entry> regions) {
    return read_tags(tags({{"Version", 6}, {"MinecraftDataVersion", 3465}, {"Regions", tags(regions)}}));
}

TEST(Litematic, PlacesRegionsOfEitherDirection) {
    const WorldFile world =
        read_regions({{"forward", region_sample({10, 0, 0}, {2, 1, 2}, {0b01'00'00'01})},
                      {"backward", region_sample({10, 1, 0}, {-2, -2, 1}, {0b00'10'00'01})}});
    EXPECT_EQ(list_blocks(*world.source), (BlockList{{{0, 0, 0}, "minecraft:stone"},
                                                     {{0, 1, 0}, "minecraft:oak_wall_sign"},
                                                     {{1, 0, 0}, "minecraft:stone"},
                                                     {{2, 0, 1}, "minecraft:stone"}}));
    EXPECT_EQ(world.data_version, 3465);
}

TEST(Litematic, IndicesRunAcrossLongs) {
    // At three bits each, cell 21 has one bit in the first long and two in the second.
    const WorldFile world =
        read_regions({{"row", tags({{"BlockStatePalette", palette_of({"air", "a", "b", "c", "d", "e"})}},
                                   region_sample({0, 0, 0}, {22, 1, 1}, {INT64_MIN + 1, 0b10}))}});
    EXPECT_EQ(list_blocks(*world.source),
              (BlockList{{{0, 0, 0}, "minecraft:a"}, {{21, 0, 0}, "minecraft:e"}}));
}

TEST(Litematic, BlockEntitiesCountFromTheCornerAndEntitiesFromThePosition) {
    const nbt::Compound pig = tags({{"id", "minecraft:pig"}, {"Pos", nbt::List{-0.5, 0.0, 0.5}}});
    const WorldFile world = read_regions(
        {{"backward",
          tags({{"TileEntities", compounds({with_xyz({2, 0, 0})})}, {"Entities", compounds({pig})}},
               region_sample({7, 0, 0}, {-3, 1, 1}, {0b10'00'01}))}});
    EXPECT_EQ(all_block_entities(*world.source).at(0).position, glm::ivec3(2, 0, 0));
    EXPECT_EQ(all_block_entities(*world.source).at(0).data, tags({{"id", "minecraft:sign"}}));
    EXPECT_EQ(world.entities.at(0).position, glm::dvec3(1.5, 0, 0.5));
}

TEST(Litematic, RefusesDamage) {
    const auto with = [](glm::ivec3 size, std::int64_t cells) {
        return [=] { return read_regions({{"bad", region_sample({0, 0, 0}, size, {cells})}}); };
    };
    EXPECT_THAT(with({33, 1, 1}, 0), fails_with("sample: ", "33x1x1", "8 bytes"));
    EXPECT_THAT(with(glm::ivec3(1 << 28), 0), fails_with("sample: ", "8 bytes"));
    EXPECT_THAT(with({INT32_MIN, 1, 1}, 0), fails_with("sample: ", "Size"));
    EXPECT_THAT(with({1, 1, 1}, 3), fails_with("sample: ", "index 3"));
}

TEST(Litematic, WritesItsMetadata) {
    const WorldFile world = read_regions({{"any", region_sample({4, 4, 4}, {2, 1, 2}, {0b01'00'00'01})}});
    const nbt::Document written = nbt::read(write_litematic(world, {}), "out");
    const nbt::Fields root(written.root, "out");
    EXPECT_EQ(root.integer("Version"), 6);
    EXPECT_EQ(*root.child("Metadata"), tags({{"Name", "Build"},
                                             {"Author", "voxatlas"},
                                             {"Description", ""},
                                             {"RegionCount", 1},
                                             {"TotalVolume", 4},
                                             {"TotalBlocks", 2},
                                             {"EnclosingSize", with_xyz({2, 1, 2})},
                                             {"TimeCreated", std::int64_t{0}},
                                             {"TimeModified", std::int64_t{0}}}));
    const nbt::Fields region = root.child("Regions").child("Build");
    EXPECT_EQ(region.get<nbt::List>("BlockStatePalette"), palette_of({"air", "stone"}));
    EXPECT_EQ(region.get<nbt::LongArray>("BlockStates"), nbt::LongArray{0b01'00'00'01});
}

TEST(Litematic, RefusesToWriteMoreCellsThanAnIntCounts) {
    const WorldFile world{.source = build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"},
                                              {{glm::ivec3(1399), glm::ivec3(1400)}, "stone"}})};
    EXPECT_THAT([&] { return write_litematic(world, {.file = "out"}); },
                fails_with("out: ", "1400x1400x1400"));
}

}  // namespace
}  // namespace voxatlas::test
