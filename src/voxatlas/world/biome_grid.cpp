#include "voxatlas/world/biome_grid.hpp"

#include <algorithm>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

BiomeGrid::BiomeGrid(const BiomeCells& own) {
    for (int z = 0; z < kBiomeCellsAcross; ++z) {
        for (int x = 0; x < kBiomeCellsAcross; ++x) cells_[index_of({x, z})] = own[biome_index({x, z})];
    }
    spread_into_gaps();
}

BiomeGrid::BiomeGrid(const Surroundings& columns) {
    for (int z = -1; z <= kBiomeCellsAcross; ++z) {
        for (int x = -1; x <= kBiomeCellsAcross; ++x) {
            const ColumnKey offset = glm::ivec2(x, z) >> (kChunkBits - kBiomeCellBits);
            cells_[index_of({x, z})] = columns.column(offset).biomes[biome_index({x, z})];
        }
    }
    spread_into_gaps();
}

// Or the rim of a save would fade to the colours of plains.
void BiomeGrid::spread_into_gaps() {
    if (empty()) return;
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
        const BiomeGrid before = *this;
        for (int z = -1; z <= kBiomeCellsAcross; ++z) {
            for (int x = -1; x <= kBiomeCellsAcross; ++x) {
                BiomeId& biome = cells_[index_of({x, z})];
                for (const glm::ivec2 beside : {glm::ivec2(x, z) - step, glm::ivec2(x, z) + step}) {
                    if (biome == kNoBiome) biome = before.at(glm::clamp(beside, -1, kBiomeCellsAcross));
                }
            }
        }
    }
}

}  // namespace voxatlas
