#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "voxatlas/world/coarse_levels.hpp"

namespace voxatlas {

/// Makes the coarse levels of one column in one pass, from the bottom up and a whole layer at a time.
/// The cells are those that CoarseColumn finds by sampling for one level.
class Downsampler {
public:
    /// The highest bulky block among some that lie above one another, and how high it reaches. 0 is none.
    using Top = std::uint32_t;
    /// x runs fastest.
    using Layer = std::array<Top, std::size_t{kChunkSide} * kChunkSide>;

    /// `bottom`, and each height that is added, is a multiple of the tallest cell. Level 1 costs more than
    /// all the others, so it is made only if it is the `wanted_level`.
    Downsampler(int bottom, int wanted_level) : has_level_1_(wanted_level == 1) { result_.bottom = bottom; }

    /// Of one block.
    [[nodiscard]] static Top top_of(BlockId block, Bulk bulk);

    /// `fill` is called for each y from 0 up to `height`.
    void add_layers(int height, const std::function<void(int y, Layer& layer)>& fill);
    void add_uniform(int height, BlockId block, Bulk bulk);

    /// Has no inputs or biomes. Call it once.
    [[nodiscard]] CoarseLevels finish();

private:
    void add_cells(int height_bits, const Layer& tops);
    void note_water();

    bool has_level_1_;
    CoarseLevels result_;
    // By the height of a cell: the last layer of cells, which the next may yet change.
    std::array<Layer, kTallestCellBits> waiting_{};
    std::array<bool, kTallestCellBits> is_waiting_{};
    Layer surface_{};
};

}  // namespace voxatlas
