#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/blocks/biome.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

/// The base-2 logarithm of the width of a biome cell, in the cells of its column.
inline constexpr int kBiomeCellBits = 2;
inline constexpr int kBiomeCellsAcross = kChunkSide >> kBiomeCellBits;

/// The biome at the surface of each 4 x 4 cells of a column, at any level of detail. x runs fastest.
using BiomeCells = std::array<BiomeId, std::size_t{kBiomeCellsAcross} * kBiomeCellsAcross>;

/// Where the biome cell with these coordinates in the world is, among those of its column.
constexpr int biome_index(glm::ivec2 cell) {
    return (cell.x & (kBiomeCellsAcross - 1)) + (cell.y & (kBiomeCellsAcross - 1)) * kBiomeCellsAcross;
}

/// Copies the biomes of a full-detail column into the coarse column of `level` that covers it.
inline void downsample_biomes(const BiomeCells& fine, ColumnKey column, int level, BiomeCells& coarse) {
    const int step = std::min(1 << level, kBiomeCellsAcross);
    for (int z = step / 2; z < kBiomeCellsAcross; z += step) {
        for (int x = step / 2; x < kBiomeCellsAcross; x += step) {
            const glm::ivec2 cell = column * kBiomeCellsAcross + glm::ivec2(x, z);
            const BiomeId biome = fine[biome_index(cell)];
            if (biome != kNoBiome) coarse[biome_index(cell >> level)] = biome;
        }
    }
}

}  // namespace voxatlas
