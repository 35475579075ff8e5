#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "formats/anvil_fixture.hpp"
#include "support/errors.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/formats/detail/cache_folder.hpp"
#include "voxatlas/formats/detail/coarse_region.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas::test {
namespace {

class FarSave : public testing::Test {
protected:
    enum Material { kEmpty, kStone, kDirt, kWater, kLeaves, kFlower, kSlab, kMaterials };
    using Land = std::function<int(glm::ivec3)>;

    // The column at -1, 1, from y = -32 up to 48. `spare` more palette entries make its indices wider.
    void write_save(const Land& land, int spare = 0) {
        std::vector<std::string> states{"air", "stone", "dirt", "water", "oak_leaves", "poppy", "oak_slab"};
        for (int number = 0; number < spare; ++number) states.push_back(fmt::format("mod:ore_{}", number));
        const int bits = std::max(4, static_cast<int>(std::bit_width(states.size() - 1)));
        RegionWriter region;
        for (const glm::ivec2 chunk : {glm::ivec2(-2, 2), {-1, 2}, {-2, 3}, {-1, 3}}) {
            nbt::List sections;
            for (int y = -2; y < 3; ++y) {
                SectionIndices indices;
                const glm::ivec3 corner = glm::ivec3(chunk.x + 2, y, chunk.y - 2) * 16;
                for (int cell = 0; cell < 4096; ++cell) {
                    const int index = land(corner + glm::ivec3(cell & 15, cell >> 8, cell >> 4 & 15));
                    if (index != kEmpty) indices.emplace_hint(indices.end(), cell, index);
                }
                const nbt::List biomes{std::string(chunk.x == -1 ? "desert" : "swamp")};
                sections.emplace_back(
                    tags_of({{"Y", y},
                             {"biomes", tags_of({{"palette", biomes}})},
                             {"block_states", tags_of({{"palette", section_palette(states)},
                                                       {"data", pack_section(indices, bits, true)}})}}));
            }
            region.add(tags_of(
                {{"DataVersion", 3955}, {"xPos", chunk.x}, {"zPos", chunk.y}, {"sections", sections}}));
        }
        folder_.write("save/region/r.-1.0.mca", region.bytes());
    }

    std::shared_ptr<const ChunkSource> open(std::string_view cache = {}, bool all_cubes = false) const {
        return open_minecraft_save(folder_ / "save", {.blocks = {.all_cubes = all_cubes},
                                                      .cache_folder = cache.empty() ? "" : folder_ / cache})
            .source;
    }

    struct Cells {
        BlockList blocks;
        BiomeCells biomes;
        int water_drop;

        bool operator==(const Cells&) const = default;
    };

    // `sampled` takes the way of any other source, through the column's chunks.
    static Cells cells_of(const ChunkSource& source, int level, bool sampled = false) {
        CoarseColumn coarse(LodKey{{-1, 1}}.at_level(level), source.blocks());
        sampled ? source.ChunkSource::downsample(coarse) : source.downsample(coarse);
        while (!coarse.is_finished()) coarse.read_next_column();
        const ChunkColumn column = coarse.chunks();
        Cells cells{{}, column.biomes, coarse.water_drop()};
        for (const auto& [y, chunk] : column) {
            for (int cell = 0; cell < kChunkCells; ++cell) {
                const glm::ivec3 place = position_of(cell);
                if (chunk->block(cell) != kAir)
                    cells.blocks[{place.x, y * kChunkSide + place.y, place.z}] =
                        source.blocks()[chunk->block(cell)].state;
            }
        }
        return cells;
    }

    void expect_cells_as_sampled() const {
        const std::shared_ptr<const ChunkSource> source = open();
        for (int level = 1; level <= CoarseLevels::kLevels; ++level) {
            const Cells cells = cells_of(*source, level);
            EXPECT_FALSE(cells.blocks.empty());
            EXPECT_TRUE(cells == cells_of(*source, level, true)) << "level " << level;
        }
    }

    static int meadow(glm::ivec3 at) { return at.y < 5 ? kDirt : at.y < 9 ? kFlower : kEmpty; }

    [[nodiscard]] std::filesystem::path cache_file() const {
        return std::filesystem::directory_iterator(folder_ / "cache")->path();
    }

    TempFolder folder_;
};

TEST_F(FarSave, OnePassGivesTheCellsThatSamplingGivesEachLevel) {
    std::mt19937 random(1);
    write_save([&](glm::ivec3 at) -> int {
        if (at.y < -16) return static_cast<int>(random() % kMaterials);
        if (at.y < 0) return kEmpty;
        if (at.y < at.x + at.z / 3)
            return random() % 4 == 0 ? static_cast<int>(random() % kMaterials) : kStone;
        return at.y < 21 ? kWater : kEmpty;
    });
    expect_cells_as_sampled();
    EXPECT_EQ(cells_of(*open(), 2).water_drop, 3);
}

TEST_F(FarSave, KeepsCavernsShaftsAndTheAirUnderAnIsland) {
    write_save([](glm::ivec3 at) { return at.y >= -10 && at.y < 12 ? kEmpty : kStone; });
    expect_cells_as_sampled();
    write_save([](glm::ivec3 at) { return at.x < 4 && at.z < 4 && at.y > -20 ? kEmpty : kStone; });
    expect_cells_as_sampled();
}

TEST_F(FarSave, FillsSmallCavesThatCannotBeSeenFromAbove) {
    write_save([](glm::ivec3 at) {
        return at.x < 4 && at.z < 4 && at.y > -20 && at.y < -4 ? kEmpty : at.y < 43 ? kStone : kEmpty;
    });
    const Cells cells = cells_of(*open(), 1);
    write_save([](glm::ivec3 at) { return at.y < 43 ? kStone : kEmpty; });
    EXPECT_TRUE(cells == cells_of(*open(), 1, true));
}

TEST_F(FarSave, CountsAndLoadsIndicesOfEveryWidth) {
    for (const int spare : {0, 20, 50, 300}) {
        const int last = kMaterials + spare - 1;
        const auto land = [&](glm::ivec3 at) {
            return at.y == 15 && at.x > 2 && at.z > 0 ? (at.x * 11 + at.z) % last + 1 : kEmpty;
        };
        write_save(land, spare);
        const std::shared_ptr<const ChunkSource> source = open();
        const ChunkColumn column = source->load({-1, 1});
        std::vector<std::uint64_t> counts(source->blocks().size());
        for (int place = 0; place < kChunkSide * kChunkSide; ++place) {
            const glm::ivec3 at(place % kChunkSide, 15, place / kChunkSide);
            const BlockId block = block_in(&column, at);
            ASSERT_EQ(block == kAir, land(at) == kEmpty);
            if (block != kAir) ++counts[block];
            if (land(at) < kMaterials) continue;
            ASSERT_EQ(source->blocks()[block].state, fmt::format("mod:ore_{}", land(at) - kMaterials));
        }
        const Census census = take_census(*source);
        EXPECT_EQ(census.counts, counts);
        EXPECT_EQ(census.box, (Box{{-29, 15, 33}, {0, 16, 64}}));
    }
}

TEST_F(FarSave, TheCacheServesEveryLevelInAnyTable) {
    write_save(meadow);
    cells_of(*open("cache"), 1);
    const std::uint64_t written = file_status(cache_file()).value().size;
    const File file = File::open(cache_file());
    for (int level = 1; level <= CoarseLevels::kLevels; ++level) {
        const std::shared_ptr<const ChunkSource> source = open("cache");
        source->blocks().intern(fmt::format("mod:first_{}", level));
        EXPECT_TRUE(cells_of(*source, level) == cells_of(*open(), level)) << level;
    }
    EXPECT_GT(written, 0U);
    EXPECT_TRUE(file.is_at_its_path()) << "a column that was read again would have replaced it";
}

TEST_F(FarSave, LevelOneIsAddedToTheCacheWhenItIsWanted) {
    write_save(meadow);
    cells_of(*open("cache"), 3);
    const std::uint64_t without = file_status(cache_file()).value().size;
    EXPECT_TRUE(cells_of(*open("cache"), 1) == cells_of(*open(), 1, true));
    EXPECT_GT(file_status(cache_file()).value().size, without);
}

TEST_F(FarSave, AChangedRegionIsReadAgain) {
    write_save(meadow);
    const Cells before = cells_of(*open("cache"), 1);
    const std::shared_ptr<const ChunkSource> still_open = open("cache");
    cells_of(*still_open, 1);
    write_save([](glm::ivec3 at) { return at.y < 0 ? kStone : kEmpty; });
    const Cells after = cells_of(*open(), 1);
    EXPECT_FALSE(after == before);
    EXPECT_TRUE(cells_of(*open("cache"), 1) == after);
    EXPECT_TRUE(cells_of(*still_open, 1) == after);
}

TEST_F(FarSave, ABlockWhoseBulkChangedIsReadAgain) {
    write_save(meadow);
    const Cells without_flowers = cells_of(*open("cache"), 1);
    const Cells with_flowers = cells_of(*open("cache", true), 1);
    EXPECT_FALSE(with_flowers == without_flowers);
    EXPECT_TRUE(with_flowers == cells_of(*open({}, true), 1));
}

TEST_F(FarSave, ADamagedOrUnwritableCacheChangesNothing) {
    write_save(meadow);
    const Cells cells = cells_of(*open("cache"), 1);
    const Bytes sound = read_file(cache_file());
    Bytes changed = sound;
    changed[changed.size() / 2] ^= 1;
    for (const Bytes& damaged : {Bytes(), Bytes(sound.begin(), sound.end() - 9), changed}) {
        write_file(cache_file(), damaged);
        EXPECT_TRUE(cells_of(*open("cache"), 1) == cells);
        EXPECT_EQ(read_file(cache_file()), sound);
    }
    folder_.write("file", "no folder");
    EXPECT_TRUE(cells_of(*open("file/cache"), 1) == cells);
}

TEST_F(FarSave, WritesNoCacheUnaskedOrIntoTheSave) {
    write_save(meadow);
    cells_of(*open(), 1);
    cells_of(*open("save/cache"), 1);
    EXPECT_FALSE(exists(folder_ / "save/cache"));
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder_.path()), {}), 3);
}

TEST_F(FarSave, WarnsOfADamagedChunkEachTime) {
    folder_.write("save/r.-1.0.mca",
                  RegionWriter().add(recent_chunk(-1, 2, 0, {"stone"})).raw(94, 9, {}).bytes());
    int warnings = 0;
    const OpenOptions options{
        .warn = [&](const std::string& text) { warnings += int{text.find("type 9") != std::string::npos}; },
        .cache_folder = folder_ / "cache"};
    for (int run = 0; run < 2; ++run) cells_of(*open_minecraft_save(folder_ / "save", options).source, 1);
    EXPECT_EQ(warnings, 2);
}

TEST(CoarseRegion, ComesBackWholeAndRefusesEveryCut) {
    const BlockTable blocks;
    const BlockId stone = blocks.intern("stone");
    CoarseLevels column{.bottom = -64, .inputs = {{stone, Bulk::opaque}}, .biomes = {3}};
    column.levels[1] = {{{kAir, 5}, {stone, 700}}, {0, 9}};
    detail::CoarseRegion region;
    region[17] = std::make_shared<const CoarseLevels>(column);
    const Bytes bytes = detail::encode_coarse_region(region, blocks);
    EXPECT_TRUE(*detail::decode_coarse_region(bytes, blocks, "file").at(17) == column);
    for (auto end = bytes.begin(); end != bytes.end(); ++end) {
        EXPECT_THAT([&] { return detail::decode_coarse_region(Bytes(bytes.begin(), end), blocks, "file"); },
                    fails_with("file: truncated"));
    }
}

TEST(CacheFolder, DropsTheFilesUnusedForLongestAndNoOthers) {
    const TempFolder folder;
    folder.write("notes.txt", "not the cache's");
    detail::CacheFolder cache(folder.path(), std::uint64_t{3} * 65536);
    for (const char* name : {"a", "b", "c"}) cache.write(name, 1, as_bytes(name));
    for (const auto& file : std::filesystem::directory_iterator(folder.path()))
        last_write_time(file, file.last_write_time() - std::chrono::hours(1));
    EXPECT_EQ(cache.read("a", 1), Bytes{'a'});
    EXPECT_EQ(cache.read("c", 1), Bytes{'c'});
    EXPECT_EQ(cache.read("b", 2), std::nullopt);
    cache.write("d", 1, as_bytes("d"));
    for (const char* name : {"a", "b", "c", "d"})
        EXPECT_EQ(cache.read(name, 1).has_value(), *name != 'b') << name;
    EXPECT_EQ(folder.read("notes.txt"), "not the cache's");
}

TEST(CacheFolder, WritesThroughNoLink) {
    const TempFolder folder;
    folder.write("thesis", "years of work");
    detail::CacheFolder cache(folder / "cache");
    cache.write("a", 1, as_bytes("old"));
    const std::filesystem::path file = std::filesystem::directory_iterator(folder / "cache")->path();
    remove(file);
    create_symlink(folder / "thesis", file);
    cache.write("a", 1, as_bytes("n"));
    EXPECT_EQ(cache.read("a", 1), Bytes{'n'});
    EXPECT_EQ(folder.read("thesis"), "years of work");
}

}  // namespace
}  // namespace voxatlas::test
