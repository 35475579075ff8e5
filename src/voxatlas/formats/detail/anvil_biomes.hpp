#pragma once

#include <map>

#include "voxatlas/blocks/biome.hpp"
#include "voxatlas/formats/detail/anvil_chunk.hpp"

namespace voxatlas::detail {

/// The biomes at the topmost blocks of `chunk`, which was decoded from `level` and its `sections`.
/// Biomes that are absent or damaged are kNoBiome: they are no reason to lose the blocks.
[[nodiscard]] ChunkBiomes decode_surface_biomes(const nbt::CompoundView& level,
                                                const std::map<int, nbt::CompoundView>& sections,
                                                const AnvilChunk& chunk);

/// The cell in the world of the biome with this index, in the chunk at `position`.
constexpr glm::ivec2 biome_cell_in_chunk(glm::ivec2 position, int index) {
    return position * kSectionBiomesAcross +
           glm::ivec2(index % kSectionBiomesAcross, index / kSectionBiomesAcross);
}

/// Copies the biomes of the chunk at `position` into those of the column that holds it.
void place_biomes(const ChunkBiomes& biomes, glm::ivec2 position, BiomeCells& column);

}  // namespace voxatlas::detail
