#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "voxatlas/terrain/terrain.hpp"

#include <gtest/gtest.h>

#include "voxatlas/core/parallel.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::test {
namespace {

std::vector<BlockId> cells_of(const ChunkColumn& column) {
    std::vector<BlockId> all;
    ChunkCells cells;
    for (const auto& [y, chunk] : column) {
        chunk->copy_to(cells);
        all.push_back(y);
        all.insert(all.end(), cells.begin(), cells.end());
    }
    return all;
}

/// FNV-1a of the block states in 25 columns round `centre`. Ids would depend on the order of interning.
std::uint64_t checksum(const Terrain& terrain, ColumnKey centre) {
    const auto add = [](std::uint64_t& sum, std::uint64_t value) { sum = (sum ^ value) * 0x100000001B3; };
    std::vector<std::uint64_t> states(terrain.blocks().size());
    for (std::size_t id = 0; id < states.size(); ++id) {
        for (const char letter : terrain.blocks()[id].state) add(states[id], letter);
    }
    std::uint64_t sum = 0xCBF29CE484222325;
    ChunkCells cells;
    for (int i = 0; i < 25; ++i) {
        for (const auto& [y, chunk] : terrain.load(centre + 9 * ColumnKey(i % 5 - 2, i / 5 - 2))) {
            chunk->copy_to(cells);
            add(sum, y);
            for (const BlockId id : cells) add(sum, states[id]);
        }
    }
    return sum;
}

/// What a grid of columns over some 4,000 blocks holds.
struct Survey {
    Survey(const Terrain& terrain, ColumnKey centre) {
        for (int i = 0; i < 144; ++i) {
            const ChunkColumn column = terrain.load(centre + 11 * ColumnKey(i % 12 - 6, i / 12 - 6));
            top_chunks.insert(column.rbegin()->first);
            caves += std::ranges::count(column.at(0)->palette(), kAir) > 0;
            for (const auto& [y, chunk] : column) {
                for (const BlockId id : chunk->palette()) {
                    types.insert(terrain.blocks()[id].type);
                    all_known &= terrain.blocks()[id].known;
                }
            }
        }
    }

    std::set<std::string> types;
    std::set<int> top_chunks;
    int caves = 0;
    bool all_known = true;
};

void expect_a_varied_landscape(const Survey& survey) {
    for (const char* type : {"grass_block", "sand",          "water",     "snow_block", "oak_log",
                             "oak_leaves",  "spruce_leaves", "bedrock",   "coal_ore",   "iron_ore",
                             "gold_ore",    "diamond_ore",   "birch_log", "acacia_log", "cherry_leaves",
                             "short_grass", "tall_grass",    "poppy",     "seagrass",   "cactus"}) {
        EXPECT_TRUE(survey.types.contains(type)) << type;
    }
    EXPECT_TRUE(survey.all_known);
    EXPECT_GE(survey.top_chunks.size(), 3U) << "it is flat";
    EXPECT_GT(survey.caves, 10);
}

TEST(Terrain, DependsOnTheSeedAndNotOnTheOrderOrThread) {
    constexpr int kColumns = 6;
    const Terrain first(7), again(7);
    std::vector<ChunkColumn> backward(kColumns);
    parallel_for(kColumns, 3, [&](std::size_t index, int /*worker*/) {
        const int x = kColumns - 1 - static_cast<int>(index);
        backward[x] = again.load({x, -1});
    });
    for (int x = 0; x < kColumns; ++x) EXPECT_TRUE(cells_of(first.load({x, -1})) == cells_of(backward[x]));
}

// Saved worlds hold only their edits. If this fails, keep the old generator and add a version.
TEST(Terrain, GeneratorVersion1NeverChangesItsOutput) {
    const Terrain first(1), other(0xFEDCBA9876543210);
    EXPECT_EQ(checksum(first, {0, 0}), 15362640795873055483U);
    EXPECT_EQ(checksum(first, {-14, -15}), 48482520163870515U);
    EXPECT_EQ(checksum(other, {31'250, -31'250}), 9125179116641491961U);
}

TEST(Terrain, ClimateChangesSlowlyFromColdToDry) {
    const Terrain terrain(1);
    float coldest = 0, driest = 0, steepest = 0;
    for (int x = -10'000; x < 10'000; ++x) {
        const float climate = terrain.climate({x, 77});
        coldest = std::min(coldest, climate);
        driest = std::max(driest, climate);
        steepest = std::max(steepest, std::abs(terrain.climate({x + 1, 77}) - climate));
    }
    EXPECT_LT(coldest, -0.7);
    EXPECT_GT(driest, 0.7);
    EXPECT_LT(steepest, 0.01);
}

TEST(Terrain, PlantsAreFewAndStandOnTheGround) {
    const Terrain terrain(1);
    const std::set<std::string> soils{"grass_block", "moss_block"};
    const std::set<std::string> herbs{"short_grass", "tall_grass",   "fern",        "poppy",
                                      "dandelion",   "cornflower",   "oxeye_daisy", "allium",
                                      "red_tulip",   "orange_tulip", "pink_tulip"};
    double soil = 0, plants = 0, tall_plants = 0;
    for (int i = 0; i < 36; ++i) {
        const ChunkColumn column = terrain.load(7 * ColumnKey(i % 6, i / 6));
        for (int cell = 0; cell < 32 * 32 * 64; ++cell) {
            const glm::ivec3 position(cell % 32, 60 + cell / 1024, cell / 32 % 32);
            const Block& block = terrain.blocks()[block_in(&column, position)];
            soil += soils.contains(block.type);
            if (!herbs.contains(block.type)) continue;
            const Block& under = terrain.blocks()[block_in(&column, position - glm::ivec3(0, 1, 0))];
            ASSERT_TRUE(soils.contains(under.type) ||
                        (under.type == "tall_grass" && block.type == "tall_grass"))
                << under.type;
            ++(soils.contains(under.type) ? plants : tall_plants);
        }
    }
    EXPECT_NEAR(plants / soil, 0.05, 0.015);
    EXPECT_GT(tall_plants, 0);
}

// A crown that only one of two columns knew of would end in a flat wall at their border.
TEST(Terrain, CrownsCarryOnAcrossColumns) {
    World world(std::make_shared<Terrain>(1));
    const auto is_leaves = [&](glm::ivec3 position) {
        return world.blocks()[world.block(position)].type.ends_with("_leaves");
    };
    double at_borders = 0, within = 0;
    for (int x = -128; x < 128; ++x) {
        for (int cell = 0; cell < 96 * 48; ++cell) {
            const glm::ivec3 position(x, 64 + cell / 96, cell % 96);
            (x % kChunkSide == 0 ? at_borders : within) +=
                is_leaves(position) != is_leaves(position - glm::ivec3(1, 0, 0));
        }
    }
    EXPECT_NEAR(at_borders * (kChunkSide - 1) / within, 1, 0.25);
}

TEST(Terrain, DiffersBySeed) {
    for (const std::uint64_t other : {std::uint64_t{8}, 7 + (std::uint64_t{1} << 40)}) {
        EXPECT_FALSE(cells_of(Terrain(7).load({0, 0})) == cells_of(Terrain(other).load({0, 0})));
    }
}

TEST(Terrain, HasItsBiomesCavesAndOres) { expect_a_varied_landscape(Survey(Terrain(1), {0, 0})); }

TEST(Terrain, IsAsVariedAtTheEdgeOfTheWorld) {
    constexpr int kEdge = limits::kCoordinate / kChunkSide;
    expect_a_varied_landscape(Survey(Terrain(1), {kEdge - 100, 100 - kEdge}));
    EXPECT_TRUE(Terrain(1).load({kEdge, 0}).empty());
}

TEST(Terrain, OpensInTheAirAboveTheGround) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        const auto terrain = std::make_shared<Terrain>(seed);
        const glm::ivec3 eye(glm::floor(terrain->first_view().value().position));
        World world(terrain);
        EXPECT_EQ(world.block(eye), kAir);
        EXPECT_NE(world.block({eye.x, 0, eye.z}), kAir);
    }
}

}  // namespace
}  // namespace voxatlas::test
