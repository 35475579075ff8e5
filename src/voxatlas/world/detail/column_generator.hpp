#pragma once

#include <array>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/detail/landscape.hpp"

namespace voxatlas::detail {

struct TreeKind {
    BlockId log, leaves;
    int shortest_trunk;
    bool conifer;
};

/// Everything that the terrain of one seed is made from.
struct TerrainRecipe {
    TerrainRecipe(std::uint64_t seed, BlockTable& blocks);

    struct Ore {
        BlockId block;
        int below;  ///< The y that it stays under.
        int veins;  ///< In a chunk.
        int size;
    };

    Landscape landscape;
    Noise tunnels_a, tunnels_b, caverns, ore_places, tree_places;
    BlockId bedrock, stone, dirt, grass, snowy_grass, sand, sandstone, gravel, clay, snow, water, lava;
    TreeKind oak, birch, spruce;
    std::array<Ore, 6> ores;
};

[[nodiscard]] ChunkColumn generate_column(const TerrainRecipe& recipe, const BlockTable& blocks,
                                          ColumnKey key);

}  // namespace voxatlas::detail
