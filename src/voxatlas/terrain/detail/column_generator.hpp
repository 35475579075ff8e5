#pragma once

#include <array>

#include "voxatlas/terrain/detail/landscape.hpp"
#include "voxatlas/terrain/detail/plants.hpp"
#include "voxatlas/terrain/detail/trees.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas::detail {

/// The noise fields and block ids that generate the terrain of one seed.
struct TerrainParameters {
    TerrainParameters(std::uint64_t seed, BlockTable& blocks);

    struct Ore {
        BlockId block;
        int below;  ///< The y that it stays under.
        int veins;  ///< In a chunk.
        int size;
    };

    struct Layers {
        BlockId top, soil;
    };

    Landscape landscape;
    Noise tunnels_a, tunnels_b, caverns, ore_places;
    Trees trees;
    Plants plants;
    BlockId bedrock, stone, water, lava;
    std::array<Layers, kCovers> layers;
    std::array<Ore, 6> ores;
};

[[nodiscard]] ChunkColumn generate_column(const TerrainParameters& parameters, const BlockTable& blocks,
                                          ColumnKey key);

}  // namespace voxatlas::detail
