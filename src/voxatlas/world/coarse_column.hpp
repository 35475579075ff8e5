#pragma once

#include <array>
#include <functional>
#include <map>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

/// The cells of one coarse column, while a source fills them in. A cell holds the block that would be seen
/// there from above. Plants and other slight shapes are left out.
class CoarseColumn {
public:
    /// `go_on` is called before each column is loaded. Returning false leaves the sketch unfinished.
    CoarseColumn(LodKey key, const BlockTable& blocks, std::function<bool()> go_on = {});

    [[nodiscard]] LodKey key() const { return key_; }

    /// Replaces the cells over a full-detail column with what `load` gives. Where a cell is wider than a
    /// column, only the first under it is loaded.
    void reduce(ColumnKey column, const std::function<ChunkColumn()>& load);

    /// For a source that makes coarse cells directly. They start as air.
    ChunkCells& cells(int chunk_y) { return chunks_[chunk_y]; }
    /// Says that this many blocks of water have their surface at `y`.
    void note_water(int y, int area);

    /// How many blocks the commonest surface of water lies under the top of its cell.
    [[nodiscard]] int water_drop() const;
    [[nodiscard]] ChunkColumn chunks() const;

private:
    /// A block for each cell of one x and z, through the chunks that the column has.
    using Shaft = std::vector<BlockId>;

    void read_shaft(const ChunkColumn& column, glm::ivec2 place, Shaft& shaft);

    LodKey key_;
    const BlockTable& blocks_;
    std::function<bool()> go_on_;
    std::map<int, ChunkCells> chunks_;
    std::array<double, 1 << kTallestCellBits> water_areas_{};  // By drop.
};

}  // namespace voxatlas
