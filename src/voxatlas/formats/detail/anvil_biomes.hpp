#pragma once

#include <array>

#include "voxatlas/blocks/biome.hpp"
#include "voxatlas/formats/detail/anvil_chunk.hpp"

namespace voxatlas::detail {

inline constexpr int kSectionBiomesAcross = kSectionSide >> kBiomeCellBits;

/// For each 4 x 4 blocks of one of Minecraft's chunks. x runs fastest.
using ChunkBiomes = std::array<BiomeId, std::size_t{kSectionBiomesAcross} * kSectionBiomesAcross>;

/// The biomes at the topmost blocks of `chunk`, which was decoded from `root`. Biomes that are absent or
/// damaged are kNoBiome: they are no reason to lose the blocks.
[[nodiscard]] ChunkBiomes decode_surface_biomes(const nbt::Compound& root, const AnvilChunk& chunk);

/// The cell in the world of the biome with this index, in the chunk at `position`.
constexpr glm::ivec2 biome_cell_in_chunk(glm::ivec2 position, int index) {
    return position * kSectionBiomesAcross +
           glm::ivec2(index % kSectionBiomesAcross, index / kSectionBiomesAcross);
}

/// Copies the biomes of the chunk at `position` into those of the column that holds it.
void place_biomes(const ChunkBiomes& biomes, glm::ivec2 position, BiomeCells& column);

}  // namespace voxatlas::detail
