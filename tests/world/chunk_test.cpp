#include <vector>

#include "voxatlas/world/chunk.hpp"

#include <gtest/gtest.h>

#include "support/patch.hpp"
#include "voxatlas/core/error.hpp"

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

TEST(Chunk, FromAPaletteEqualsOneFromIds) {
    Patch patch;
    const BlockId stone = patch.id("stone");
    const std::vector<BlockId> palette{stone, patch.id("torch"),   kAir, patch.id("dirt"),
                                       stone, patch.id("oak_slab")};
    std::array<std::uint8_t, kChunkCells> indices{};
    ChunkCells cells;
    for (int cell = 0; cell < kChunkCells; ++cell) {
        indices[cell] = std::array{0, 1, 2, 4, 5}[cell % 7 % 5];
        cells[cell] = palette[indices[cell]];
    }
    const Chunk chunk(palette, indices, patch.blocks());
    const Chunk expected(cells, patch.blocks());
    ChunkCells copy;
    chunk.copy_to(copy);
    EXPECT_TRUE(copy == cells);
    EXPECT_EQ(chunk.palette().size(), 4) << "no dirt, and stone once";
    EXPECT_TRUE(chunk.opaque() == expected.opaque());
    EXPECT_TRUE(chunk.shade() == expected.shade());
    EXPECT_EQ(chunk.lamps().size(), kChunkSide * kChunkSide);
}

TEST(Chunk, FromAPaletteIsAirIfItsCellsAre) {
    Patch patch;
    std::array<std::uint8_t, kChunkCells> indices{};
    indices[9] = 2;
    EXPECT_TRUE(Chunk(std::array{kAir, patch.id("stone"), kAir}, indices, patch.blocks()).is_air());
}

TEST(Chunk, RefusesAnIndexOrAnIdPastItsTable) {
    Patch patch;
    std::array<std::uint8_t, kChunkCells> indices{};
    indices.back() = 1;
    EXPECT_THROW(Chunk(std::array{kAir}, indices, patch.blocks()), Error);
    EXPECT_THROW(Chunk(std::array<BlockId, 2>{kAir, 999}, indices, patch.blocks()), Error);
    ChunkCells cells{};
    cells.back() = 999;
    EXPECT_THROW(Chunk(cells, patch.blocks()), Error);
}

TEST(Chunk, KeysRoundTowardMinusInfinity) {
    EXPECT_TRUE(chunk_of({-1, 31, -33}) == ChunkKey(-1, 0, -2));
    EXPECT_TRUE(position_of(cell_of({-1, 33, -32})) == glm::ivec3(31, 1, 0));
}

}  // namespace
}  // namespace voxatlas::test
