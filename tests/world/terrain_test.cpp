#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "voxatlas/world/terrain.hpp"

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
    for (const char* type : {"grass_block", "sand", "water", "snow_block", "oak_log", "oak_leaves",
                             "spruce_leaves", "bedrock", "coal_ore", "iron_ore", "gold_ore", "diamond_ore"}) {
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
        const glm::ivec3 eye(glm::floor(terrain->scenic_view().position));
        World world(terrain);
        EXPECT_EQ(world.block(eye), kAir);
        EXPECT_NE(world.block({eye.x, 0, eye.z}), kAir);
    }
}

}  // namespace
}  // namespace voxatlas::test
