#include "voxatlas/world/coarse_column.hpp"

#include <gtest/gtest.h>

#include <string>

#include "support/sources.hpp"
#include "voxatlas/terrain/terrain.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::test {
namespace {

void finish(CoarseColumn& coarse) {
    while (!coarse.is_finished()) coarse.read_next_column();
}

ChunkColumn downsampled(const ChunkSource& source, LodKey key) {
    CoarseColumn coarse(key, source.blocks());
    source.downsample(coarse);
    finish(coarse);
    return coarse.chunks();
}

const Block& topmost(const BlockTable& blocks, const ChunkColumn& column, glm::ivec2 place) {
    int y = (column.rbegin()->first + 1) * kChunkSide - 1;
    while (y > 0 && block_in(&column, {place.x, y, place.y}) == kAir) --y;
    return blocks[block_in(&column, {place.x, y, place.y})];
}

TEST(CoarseColumn, KeepsWhatIsSeenFromAboveAndThinWallsButNoPlants) {
    const auto build = build_of({{{{0, 0, 0}, {32, 4, 32}}, "stone"},
                                 {{{0, 4, 0}, {32, 5, 32}}, "grass_block"},
                                 {{{0, 5, 0}, {4, 6, 4}}, "poppy"},
                                 {{{9, 5, 0}, {10, 16, 32}}, "bricks"},
                                 {{{16, 20, 0}, {32, 21, 32}}, "oak_slab"}});
    const ChunkColumn column = downsampled(*build, {{0, 0}, 2});
    const auto state_at = [&](glm::ivec3 cell) { return build->blocks()[block_in(&column, cell)].state; };
    EXPECT_EQ(state_at({0, 0, 0}), "grass_block") << "five blocks round to one cell";
    EXPECT_EQ(block_in(&column, {0, 1, 0}), kAir);
    EXPECT_EQ(state_at({2, 3, 0}), "bricks");
    EXPECT_EQ(state_at({5, 5, 0}), "oak_slab");
    EXPECT_EQ(column.at(0)->fill(cell_of({5, 5, 0})), Fill::opaque);
}

TEST(CoarseColumn, KeepsTheHeightOfASea) {
    const auto sea = build_of({{{{0, 0, 0}, {64, 63, 64}}, "water"}, {{{0, 0, 0}, {64, 62, 64}}, "sand"}});
    for (const int level : {1, 2, 4}) {
        CoarseColumn coarse({{0, 0}, level}, sea->blocks());
        sea->downsample(coarse);
        finish(coarse);
        EXPECT_EQ(coarse.water_drop(), 1);
        EXPECT_EQ(topmost(sea->blocks(), coarse.chunks(), {0, 0}).fluid, Fluid::water);
    }
}

TEST(CoarseColumn, LoadsOneColumnForACellThatIsWider) {
    const EndlessFloor floor;
    CoarseColumn coarse({{-1, 0}, 7}, floor.blocks());
    floor.downsample(coarse);
    coarse.read_next_column();
    EXPECT_EQ(floor.loads(), 1);
    finish(coarse);
    EXPECT_EQ(floor.loads(), kChunkSide * kChunkSide);
}

TEST(CoarseColumn, OfTerrainKeepsItsCoastsAndForests) {
    const Terrain terrain(1);
    for (const int level : {1, 2, 3}) {
        const LodKey key = LodKey{{-12, -14}}.at_level(level);
        CoarseColumn reduced(key, terrain.blocks());
        terrain.ChunkSource::downsample(
            reduced);  // NOLINT(bugprone-parent-virtual-call): the long way is the reference.
        finish(reduced);
        const ChunkColumn direct = downsampled(terrain, key), reference = reduced.chunks();
        int moved_coast = 0, direct_leaves = 0, reference_leaves = 0;
        for (int i = 0; i < kChunkSide * kChunkSide; ++i) {
            const Block &a = topmost(terrain.blocks(), direct, {i % kChunkSide, i / kChunkSide}),
                        &b = topmost(terrain.blocks(), reference, {i % kChunkSide, i / kChunkSide});
            moved_coast += int{a.fluid != b.fluid};
            direct_leaves += int{a.fill == Fill::leaves};
            reference_leaves += int{b.fill == Fill::leaves};
        }
        EXPECT_LT(moved_coast, 50) << level;
        EXPECT_GT(reference_leaves, 20) << level;
        EXPECT_NEAR(direct_leaves, reference_leaves, 0.55 * reference_leaves) << level;
    }
}

}  // namespace
}  // namespace voxatlas::test
