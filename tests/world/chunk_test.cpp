#include <vector>

#include "voxatlas/world/chunk.hpp"

#include <gtest/gtest.h>

#include "support/patch.hpp"

namespace voxatlas::test {
namespace {

TEST(Chunk, GivesBackItsCellsAtEveryIndexWidth) {
    for (const int types : {1, 2, 256, 257}) {
        Patch patch;
        const std::vector<BlockId> ids = patch.variants({"stone", "water", "glass"}, types);
        ChunkCells cells, copy;
        for (int cell = 0; cell < kChunkCells; ++cell) cells[cell] = ids[cell % types];
        const Chunk chunk(cells, patch.blocks());
        chunk.copy_to(copy);
        EXPECT_TRUE(copy == cells) << types;
        EXPECT_EQ(chunk.is_wide(), types > 256);
        EXPECT_EQ(chunk.memory_bytes() < 1024, types == 1);
    }
}

TEST(Chunk, KeysRoundTowardMinusInfinity) {
    EXPECT_TRUE(chunk_of({-1, 31, -33}) == ChunkKey(-1, 0, -2));
    EXPECT_TRUE(position_of(cell_of({-1, 33, -32})) == glm::ivec3(31, 1, 0));
}

}  // namespace
}  // namespace voxatlas::test
