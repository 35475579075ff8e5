#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

/// A box of palette indices in the order of Sponge and Litematica: x runs fastest, then z, then y.
/// A source gives whole columns, so its layers wait here, compressed.
class LayeredCells {
public:
    /// `box` holds that of `census`. `indices` is by BlockId, with 0 for air.
    LayeredCells(const ChunkSource& source, const Census& census, const Box& box,
                 std::span<const std::uint16_t> indices, const SaveOptions& options,
                 const Progress& progress);

    /// How many cells have each index but 0.
    [[nodiscard]] const std::vector<std::uint64_t>& counts() const { return counts_; }

    /// Gives every cell, as runs of one index.
    void for_each_run(const std::function<void(int index, std::uint64_t length)>& visit,
                      const Progress& progress) const;

private:
    // One layer of a row of columns.
    struct Strip {
        std::vector<int> column_xs;  // Of those that have a chunk at its height.
        Bytes packed;                // A square of indices for each of them.
    };

    Box box_;
    std::vector<std::uint64_t> counts_;
    std::map<std::pair<int, int>, Strip> strips_;  // By y, and by the z of the columns.
};

}  // namespace voxatlas::detail
