#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/simd/cell_mask.hpp"
#include "voxatlas/simd/isa.hpp"
#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

/// A chunk's block ids in the order of cell_of().
using ChunkCells = std::array<BlockId, kChunkCells>;

/// In a coarse chunk, leaves and dry shapes are opaque cubes, wet ones are water, and nothing is kept for
/// spreading light.
enum class Resolution { full, coarse };

/// 32 x 32 x 32 blocks, stored the way the mesher reads them. Immutable, so any thread may share it.
///
/// Cells are indices into a palette that is sorted by Fill, so "which cells are glass" is one range
/// comparison. Indices take one byte, or two past 256 types; a chunk of one type stores none.
class Chunk {
public:
    /// The palette entries from `begin` up to `end`.
    struct PaletteRange {
        int begin = 0;
        int end = 0;

        [[nodiscard]] bool empty() const { return begin == end; }
    };

    /// What a mesher needs to know of a block, so that it needs no BlockTable.
    struct Kind {
        Fill fill = Fill::none;
        Fluid fluid = Fluid::none;
        std::uint8_t fluid_level = 0;
        const Shape* shape = nullptr;  ///< Null for a cube or air.
    };

    /// @throws Error if `blocks` lacks an id.
    Chunk(std::span<const BlockId, kChunkCells> cells, const BlockTable& blocks,
          Resolution resolution = Resolution::full);
    /// Cell i holds `palette[indices[i]]`. The palette may be in any order, repeat an id, and have entries
    /// that no cell uses.
    /// @throws Error if an index is past the palette, or `blocks` lacks an id that is used.
    Chunk(std::span<const BlockId> palette, std::span<const std::uint8_t, kChunkCells> indices,
          const BlockTable& blocks, Resolution resolution = Resolution::full);
    /// One block throughout.
    Chunk(BlockId block, const BlockTable& blocks);

    [[nodiscard]] static const Chunk& air();

    [[nodiscard]] BlockId block(int cell) const { return palette_[index(cell)]; }
    [[nodiscard]] Fill fill(int cell) const { return kinds_[index(cell)].fill; }
    /// Null for a cube or air.
    [[nodiscard]] const Shape* shape(int cell) const { return kinds_[index(cell)].shape; }
    [[nodiscard]] const Kind& kind(int cell) const { return kinds_[index(cell)]; }
    void copy_to(std::span<BlockId, kChunkCells> cells) const;
    [[nodiscard]] bool is_air() const { return palette_.size() == 1 && palette_[0] == kAir; }

    [[nodiscard]] std::span<const BlockId> palette() const { return palette_; }
    /// Beside the palette.
    [[nodiscard]] std::span<const Kind> kinds() const { return kinds_; }
    /// A cell's place in the palette.
    [[nodiscard]] int index(int cell) const { return is_wide() ? wide_[cell] : indices_[cell]; }
    [[nodiscard]] PaletteRange range_of(Fill fill) const {
        return {fill_starts_[static_cast<int>(fill)], fill_starts_[static_cast<int>(fill) + 1]};
    }
    /// The same, but water also takes in the shapes that hold it, which lie just before it in the palette.
    [[nodiscard]] PaletteRange cubes_of(Fill fill) const {
        return {fill == Fill::water ? first_wet_ : range_of(fill).begin, range_of(fill).end};
    }
    [[nodiscard]] bool is_wide() const { return !wide_.empty(); }
    [[nodiscard]] const std::uint8_t* indices() const { return indices_; }
    [[nodiscard]] const std::uint16_t* wide_indices() const { return wide_.data(); }

    /// The cells that hold an opaque cube. Kept, because 26 neighbours read it too.
    [[nodiscard]] const CellMask& opaque() const { return *opaque_; }
    /// The cells that stop the direct sun, in the layout of the y axis.
    [[nodiscard]] const BitVolume& shade() const { return own_shade_ ? *own_shade_ : opaque()[1]; }
    /// All layers of shade() ORed together: where the chunk stops the sun at any height.
    [[nodiscard]] const BitSlice& shadow() const { return shadow_; }
    /// The cells that hold a Block::roof, in the same layout. Null if there are none.
    [[nodiscard]] const BitVolume* roofs() const { return roofs_.get(); }

    /// The cells of one row that emit one level of light.
    struct LampRow {
        BitRow cells;  ///< By x.
        std::uint8_t y;
        std::uint8_t z;
        std::uint8_t level;
    };
    [[nodiscard]] std::span<const LampRow> lamps() const { return lamps_; }

    /// Computes the mask of any one Fill.
    void select(Fill fill, CellMask& out, Isa isa) const;

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    struct NarrowIndices;

    Chunk();
    void take_bytes(std::span<const BlockId> ids, const std::uint8_t* bytes, const BlockTable& blocks,
                    Resolution resolution);
    void take_ids(std::span<const BlockId, kChunkCells> cells, BlockId highest, const BlockTable& blocks,
                  Resolution resolution);
    std::uint8_t* allocate_indices();
    void select(PaletteRange range, CellMask& out, Isa isa) const;
    void sort_palette(const BlockTable& blocks, Resolution resolution);
    void find_opaque_cells();
    void find_lamps(const BlockTable& blocks);
    void find_shade(const BlockTable& blocks);
    void find_masks(const BlockTable& blocks, Resolution resolution);

    std::vector<BlockId> palette_;
    std::vector<Kind> kinds_;  // Beside the palette.
    std::array<int, kFills + 1> fill_starts_{};
    int first_wet_ = 1;
    std::vector<std::uint16_t> wide_;
    std::shared_ptr<NarrowIndices> own_indices_;
    std::unique_ptr<CellMask> own_opaque_;
    std::unique_ptr<BitVolume> own_shade_, roofs_;
    BitSlice shadow_{};
    std::vector<LampRow> lamps_;
    // These point at shared constants where the chunk needs nothing of its own.
    const std::uint8_t* indices_;
    const CellMask* opaque_;
};

/// A chunk and the 26 round it. Never null: where there is no chunk, there is Chunk::air().
class Neighbourhood {
public:
    /// `origin` is the centre chunk's lowest block in the world. It decides which variants are drawn.
    explicit Neighbourhood(glm::ivec3 origin = glm::ivec3(0)) : origin_(origin) {
        chunks_.fill(&Chunk::air());
    }

    [[nodiscard]] glm::ivec3 origin() const { return origin_; }

    /// `offset` runs from -1 to 1 on each axis.
    void set(glm::ivec3 offset, const Chunk& chunk) { chunks_[slot(offset)] = &chunk; }
    [[nodiscard]] const Chunk& at(glm::ivec3 offset) const { return *chunks_[slot(offset)]; }
    [[nodiscard]] const Chunk& centre() const { return at({0, 0, 0}); }

    /// `position` is relative to the centre chunk, from -32 to 63.
    [[nodiscard]] BlockId block(glm::ivec3 position) const {
        return at(chunk_of(position)).block(cell_of(position));
    }
    [[nodiscard]] Fill fill(glm::ivec3 position) const {
        return at(chunk_of(position)).fill(cell_of(position));
    }
    [[nodiscard]] const Shape* shape(glm::ivec3 position) const {
        return at(chunk_of(position)).shape(cell_of(position));
    }
    [[nodiscard]] const Chunk::Kind& kind(glm::ivec3 position) const {
        return at(chunk_of(position)).kind(cell_of(position));
    }

private:
    static int slot(glm::ivec3 offset) { return (offset.x + 1) + 3 * (offset.y + 1) + 9 * (offset.z + 1); }

    std::array<const Chunk*, 27> chunks_{};
    glm::ivec3 origin_;
};

}  // namespace voxatlas
