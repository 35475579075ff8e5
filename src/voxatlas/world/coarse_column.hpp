#pragma once

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/coarse_levels.hpp"
#include "voxatlas/world/layer_range.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

/// The cells of one column at a coarse level of detail. A cell holds the block that would be seen there from
/// above. Plants and other slight shapes are left out.
///
/// A far column of a save takes seconds to read, so it is made in steps that can be paused:
///
///     source.downsample(coarse);
///     while (!coarse.is_finished()) coarse.read_next_column();
class CoarseColumn {
public:
    using MakeLevels = std::function<std::shared_ptr<const CoarseLevels>(const BlockTable& blocks)>;

    CoarseColumn(LodKey key, const BlockTable& blocks) : key_(key), blocks_(blocks) {}

    [[nodiscard]] LodKey key() const { return key_; }

    /// The cells over this full-detail column will be replaced by what `load` gives. Where a cell is wider
    /// than a column, only the first under it is loaded.
    void queue_column(ColumnKey column, std::function<ChunkColumn()> load);
    /// The same for a source that downsamples its own columns, with the blocks that `make` is given.
    /// The cells over the column must still be air.
    void queue_levels(ColumnKey column, MakeLevels make);
    [[nodiscard]] bool is_finished() const { return queued_.empty(); }
    /// Loads and downsamples the column that was queued first.
    void read_next_column();

    /// For a source that gives one vertical line of blocks for each x and z of a cell.
    void take_samples(const ChunkColumn& lines);

    /// For a source that makes coarse cells directly. They start as air.
    ChunkCells& cells(int chunk_y) { return chunks_[chunk_y]; }
    BiomeCells& biomes() { return biomes_; }
    /// Says that this many blocks of water have their surface at `y`.
    void note_water(int y, int area);

    /// Once it is finished: clears the cells that have no block in `layers`.
    void keep_only(LayerRange layers);

    /// How many blocks the commonest surface of water lies under the top of its cell.
    [[nodiscard]] int water_drop() const;
    [[nodiscard]] ChunkColumn chunks() const;

private:
    using Step = std::function<void(CoarseColumn&)>;
    /// A block for each cell of one x and z, through the chunks that the column has.
    using VerticalSample = std::vector<BlockId>;

    void queue(ColumnKey column, Step step);
    void add_levels(ColumnKey column, const CoarseLevels& levels);
    void replace_cells(ColumnKey column, const ChunkColumn& chunks);
    void read_sample(const ChunkColumn& column, glm::ivec2 place, VerticalSample& sample);

    LodKey key_;
    const BlockTable& blocks_;
    std::deque<Step> queued_;
    std::map<int, ChunkCells> chunks_;
    BiomeCells biomes_{};
    std::array<double, 1 << kTallestCellBits> water_areas_{};  // By drop.
};

}  // namespace voxatlas
