#include <gtest/gtest.h>

#include "formats/anvil_fixture.hpp"
#include "support/nbt_samples.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/blocks/biome_table.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"
#include "voxatlas/world/coarse_column.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::test {
namespace {

std::string biome_name_in(const ChunkColumn& column, glm::ivec2 cell) {
    const BiomeId id = column.biomes[biome_index(cell)];
    return id == kNoBiome ? "none" : BiomeTable::builtin().all()[id].name;
}

class BiomeStorage : public testing::Test {
protected:
    static constexpr int kSwamp = 6;
    static constexpr int kDesert = 2;

    WorldFile save_of(const nbt::Compound& chunk) {
        folder_.write("save/region/r.0.0.mca", RegionWriter().add(chunk).bytes());
        return open_world(folder_ / "save");
    }

    // At x = 1, with stone from y = 16 to 31.
    static nbt::Compound chunk_before_palettes(const nbt::Tag& biomes) {
        const nbt::Compound section = tags({{"Y", 1}, {"Blocks", Bytes(4096, 1)}, {"Data", Bytes(2048)}});
        return tags(
            {{"Level",
              tags({{"xPos", 1}, {"zPos", 0}, {"Sections", nbt::List{section}}, {"Biomes", biomes}})}});
    }

    static nbt::Compound chunk_with_palette(const nbt::Compound& biomes) {
        // One block, at (6, 9, 10) of a section under y = 0.
        nbt::Compound chunk = recent_chunk(1, 0, -1, {"air", "stone"}, {{0x9A6, 1}});
        std::get<nbt::Compound>(chunk.edit<nbt::List>("sections")->front()).set("biomes", biomes);
        return chunk;
    }

    static nbt::Compound swamp_chunk() {
        return chunk_with_palette(tags({{"palette", nbt::List{std::string("minecraft:swamp")}}}));
    }

    // Each test has a swamp in the chunk's cell (1, 2), and desert round it.
    void expect_swamp_in_desert(const nbt::Compound& chunk) {
        const ChunkColumn column = save_of(chunk).source->load({0, 0});
        EXPECT_EQ(biome_name_in(column, {5, 2}), "swamp");
        EXPECT_EQ(biome_name_in(column, {6, 1}), "desert");
        EXPECT_EQ(biome_name_in(column, {1, 2}), "none");
    }

    TempFolder folder_;
};

TEST_F(BiomeStorage, AByteOrAnIntForEachPlace) {
    Bytes numbers(256, kDesert);
    for (int z = 8; z < 12; ++z) std::fill_n(&numbers[z * 16 + 4], 4, kSwamp);
    expect_swamp_in_desert(chunk_before_palettes(numbers));
    expect_swamp_in_desert(chunk_before_palettes(nbt::IntArray(numbers.begin(), numbers.end())));
}

TEST_F(BiomeStorage, IntsAtEveryHeightAreReadAtTheSurface) {
    nbt::IntArray numbers(1024, kDesert);
    numbers[7 * 16 + 2 * 4 + 1] = kSwamp;
    expect_swamp_in_desert(chunk_before_palettes(numbers));
}

TEST_F(BiomeStorage, APaletteIsReadAtTheSurface) {
    nbt::List palette(5, std::string("minecraft:desert"));
    palette[4] = std::string("minecraft:swamp");
    // Three bits an index and 21 in a long, so cell 41 ends the second.
    const nbt::LongArray data{0, std::int64_t{4} << 60, 0, 0};
    expect_swamp_in_desert(chunk_with_palette(tags({{"palette", palette}, {"data", data}})));
}

TEST_F(BiomeStorage, DamagedBiomesKeepTheBlocks) {
    const nbt::List palette(3, std::string("minecraft:desert"));
    for (const nbt::Compound& chunk :
         {chunk_before_palettes(Bytes(3, 2)), chunk_before_palettes(Bytes(256, 255)),
          chunk_before_palettes(nbt::IntArray{2}), chunk_with_palette(tags({{"palette", palette}})),
          chunk_with_palette(tags({{"palette", palette}, {"data", nbt::LongArray{-1, -1}}}))}) {
        const ChunkColumn column = save_of(chunk).source->load({0, 0});
        EXPECT_EQ(column.size(), 1U);
        EXPECT_EQ(column.biomes, BiomeCells{});
    }
}

TEST_F(BiomeStorage, EditsClippingAndCoarseLevelsKeepThem) {
    const WorldFile save = save_of(swamp_chunk());
    World world(clip(save.source, {{0, -50, 0}, {30, 50, 30}}));
    world.set_block({20, 0, 3}, world.blocks().intern("dirt"));
    EXPECT_EQ(biome_name_in(*world.column({0, 0}), {5, 2}), "swamp");

    CoarseColumn coarse({{0, 0}, 2}, save.source->blocks());
    save.source->downsample(coarse);
    while (!coarse.is_finished()) coarse.read_next_column();
    EXPECT_EQ(biome_name_in(coarse.chunks(), {1, 0}), "swamp");
    EXPECT_EQ(biome_name_in(coarse.chunks(), {0, 0}), "none");
}

TEST_F(BiomeStorage, SavedWorldsKeepThem) {
    const WorldFile save = save_of(swamp_chunk());
    {
        const SavedWorldWriter over(folder_ / "over.voxatlas", save,
                                    {.facts = {.underlay = {.minecraft_save = folder_ / "save"}}});
    }
    save_world(folder_ / "alone.voxatlas", save);
    for (const char* name : {"over.voxatlas", "alone.voxatlas"}) {
        const ChunkColumn column = open_world(folder_ / name).source->load({0, 0});
        EXPECT_EQ(biome_name_in(column, {5, 2}), "swamp") << name;
        EXPECT_EQ(biome_name_in(column, {1, 2}), "none") << name;
    }
}

TEST_F(BiomeStorage, ARegionsBiomesMoveWithItsBlocks) {
    folder_.write("r.0.0.mca", RegionWriter().add(swamp_chunk()).bytes());
    EXPECT_EQ(biome_name_in(open_world(folder_ / "r.0.0.mca").source->load({0, 0}), {0, 0}), "swamp");
}

TEST_F(BiomeStorage, SpongeSchematicsOfBothVersions) {
    const nbt::Compound size = tags({{"Width", 8}, {"Height", 2}, {"Length", 1}});
    const nbt::Compound stone = tags({{"stone", 0}});
    const nbt::Compound palette = tags({{"minecraft:desert", 0}, {"minecraft:swamp", 1}});
    const Bytes flat{0, 0, 0, 0, 1, 1, 1, 1};
    const Bytes layers{1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
    const nbt::Compound second = tags({{"Version", 2},
                                       {"Palette", stone},
                                       {"BlockData", Bytes(16)},
                                       {"BiomePalette", palette},
                                       {"BiomeData", flat}},
                                      size);
    const nbt::Compound third = tags({{"Version", 3},
                                      {"Blocks", tags({{"Palette", stone}, {"Data", Bytes(16)}})},
                                      {"Biomes", tags({{"Palette", palette}, {"Data", layers}})}},
                                     size);
    for (const nbt::Compound& root : {second, tags({{"Schematic", third}})}) {
        const ChunkColumn column = read_tags(root).source->load({0, 0});
        EXPECT_EQ(biome_name_in(column, {0, 0}), "desert");
        EXPECT_EQ(biome_name_in(column, {1, 0}), "swamp");
    }
}

}  // namespace
}  // namespace voxatlas::test
