#pragma once

#include <algorithm>

#include "voxatlas/world/chunk.hpp"
#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

/// The layers of blocks from y = `low` to y = `high`, both included. By default, all of them.
struct LayerRange {
    int low = kWholeWorld.min.y;
    int high = kWholeWorld.max.y - 1;

    [[nodiscard]] static LayerRange of(const Box& box) { return {box.min.y, box.max.y - 1}; }
    [[nodiscard]] static LayerRange of_chunk(int chunk_y) { return of(box_of(ChunkKey(0, chunk_y, 0))); }

    [[nodiscard]] bool is_all() const { return *this == LayerRange(); }
    [[nodiscard]] bool empty() const { return high < low; }
    [[nodiscard]] bool contains(int y) const { return low <= y && y <= high; }
    /// All the cells in these layers.
    [[nodiscard]] Box box() const {
        return {{kWholeWorld.min.x, low, kWholeWorld.min.z},
                {kWholeWorld.max.x, high + 1, kWholeWorld.max.z}};
    }

    bool operator==(const LayerRange&) const = default;
};

inline LayerRange intersection(LayerRange a, LayerRange b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

/// Fills one layer of a chunk's cells with air. `y` runs from 0 to 31.
inline void clear_layer(ChunkCells& cells, int y) {
    for (int z = 0; z < kChunkSide; ++z) std::fill_n(&cells[cell_of({0, y, z})], kChunkSide, kAir);
}

}  // namespace voxatlas
