#include "voxatlas/world/chunk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/simd/index_kernels.hpp"
#include "voxatlas/simd/mask_kernels.hpp"

namespace voxatlas {
namespace {

constexpr CellMask uniform_mask(BitRow row) {
    CellMask mask{};
    for (BitVolume& volume : mask) {
        for (BitSlice& slice : volume) slice.fill(row);
    }
    return mask;
}

constexpr CellMask kNoCells = uniform_mask(0);
constexpr CellMask kAllCells = uniform_mask(~BitRow{0});
alignas(64) constexpr std::array<std::uint8_t, kChunkCells + detail::kIndexPadding> kZeroIndices{};

constexpr int kByteValues = 256;
static_assert(detail::kIndexCount == kChunkCells);

constexpr auto kByteIds = [] {
    std::array<BlockId, kByteValues> ids{};
    for (int id = 0; id < kByteValues; ++id) ids[id] = static_cast<BlockId>(id);
    return ids;
}();

void require_block(BlockId id, const BlockTable& blocks) {
    if (id >= blocks.size())
        throw Error(fmt::format("a chunk holds block id {}, and the last is {}", id, blocks.size() - 1));
}

/// Calls `visit(range, value)` for each run of entries to which `value_of` gives one value other than 0.
template <class ValueOf, class Visit>
void each_run(std::span<const BlockId> palette, ValueOf value_of, Visit visit) {
    for (int begin = 0; begin < std::ssize(palette);) {
        const int value = value_of(palette[begin]);
        int end = begin + 1;
        while (end < std::ssize(palette) && value_of(palette[end]) == value) ++end;
        if (value != 0) visit(Chunk::PaletteRange{begin, end}, value);
        begin = end;
    }
}

void add_cells(const BitVolume& cells, BitVolume& sum) {
    for (int y = 0; y < kChunkSide; ++y) {
        for (int z = 0; z < kChunkSide; ++z) sum[y][z] |= cells[y][z];
    }
}

}  // namespace

struct alignas(64) Chunk::NarrowIndices : std::array<std::uint8_t, kChunkCells + detail::kIndexPadding> {};

Chunk::Chunk() : palette_{kAir}, kinds_(1), indices_(kZeroIndices.data()), opaque_(&kNoCells) {
    std::fill(fill_starts_.begin() + 1, fill_starts_.end(), 1);
}

Chunk::Chunk(BlockId block, const BlockTable& blocks) : Chunk() {
    palette_ = {block};
    sort_palette(blocks, Resolution::full);
    find_masks(blocks, Resolution::full);
}

Chunk::Chunk(std::span<const BlockId, kChunkCells> cells, const BlockTable& blocks, Resolution resolution)
    : Chunk() {
    alignas(64) std::array<std::uint8_t, kChunkCells> bytes;
    const auto [lowest, highest] = detail::index_kernels(default_isa()).narrow(cells.data(), bytes.data());
    require_block(highest, blocks);
    if (lowest == highest) {
        palette_ = {highest};
        sort_palette(blocks, resolution);
    } else if (highest < kByteValues) {
        take_bytes(kByteIds, bytes.data(), blocks, resolution);
    } else {
        take_ids(cells, highest, blocks, resolution);
    }
    find_masks(blocks, resolution);
}

Chunk::Chunk(std::span<const BlockId> palette, std::span<const std::uint8_t, kChunkCells> indices,
             const BlockTable& blocks, Resolution resolution)
    : Chunk() {
    take_bytes(palette, indices.data(), blocks, resolution);
    find_masks(blocks, resolution);
}

// Each of `bytes` is an index into `ids`.
void Chunk::take_bytes(std::span<const BlockId> ids, const std::uint8_t* bytes, const BlockTable& blocks,
                       Resolution resolution) {
    const detail::IndexKernels& kernels = detail::index_kernels(default_isa());
    const detail::ByteTable used = kernels.find_used(bytes);
    int highest = kByteValues - 1;
    while (used[highest] == 0) --highest;
    if (highest >= std::ssize(ids))
        throw Error(fmt::format("a chunk holds index {}, and its palette {} entries", highest, ids.size()));

    palette_.clear();
    palette_.reserve(highest + 1);
    for (int value = 0; value <= highest; ++value) {
        if (used[value] != 0) palette_.push_back(ids[value]);
    }
    std::ranges::sort(palette_);
    palette_.erase(std::unique(palette_.begin(), palette_.end()), palette_.end());
    require_block(palette_.back(), blocks);
    sort_palette(blocks, resolution);
    if (palette_.size() == 1) return;

    detail::ByteTable table{};
    for (int value = 0; value <= highest; ++value) {
        if (used[value] != 0)
            table[value] =
                static_cast<std::uint8_t>(std::ranges::find(palette_, ids[value]) - palette_.begin());
    }
    kernels.translate(bytes, table, highest, allocate_indices());
}

void Chunk::take_ids(std::span<const BlockId, kChunkCells> cells, BlockId highest, const BlockTable& blocks,
                     Resolution resolution) {
    std::vector<std::uint16_t> index_of_id(highest + 1);
    for (const BlockId id : cells) index_of_id[id] = 1;
    palette_.clear();
    for (int id = 0; id <= highest; ++id) {
        if (index_of_id[id] != 0) palette_.push_back(static_cast<BlockId>(id));
    }
    sort_palette(blocks, resolution);
    for (std::size_t index = 0; index < palette_.size(); ++index) index_of_id[palette_[index]] = index;

    const auto to_index = [table = index_of_id.data()](BlockId id) { return table[id]; };
    if (palette_.size() > kByteValues) {
        wide_.resize(kChunkCells + detail::kIndexPadding);
        std::ranges::transform(cells, wide_.begin(), to_index);
    } else {
        std::ranges::transform(cells, allocate_indices(), to_index);
    }
}

std::uint8_t* Chunk::allocate_indices() {
    own_indices_ = std::make_shared_for_overwrite<NarrowIndices>();
    std::fill(own_indices_->begin() + kChunkCells, own_indices_->end(), 0);
    indices_ = own_indices_->data();
    return own_indices_->data();
}

const Chunk& Chunk::air() {
    static const Chunk kAirChunk;
    return kAirChunk;
}

void Chunk::sort_palette(const BlockTable& blocks, Resolution resolution) {
    const auto kind_of = [&](BlockId id) {
        const Block& block = blocks[id];
        if (resolution == Resolution::full)
            return Kind{block.fill, block.fluid, static_cast<std::uint8_t>(block.fluid_level),
                        block.shape.get()};
        if (block.fluid == Fluid::water) return Kind{Fill::water, Fluid::water};
        return Kind{block.fill == Fill::shape || block.fill == Fill::leaves ? Fill::opaque : block.fill};
    };
    const auto fill_of = [&](BlockId id) { return static_cast<int>(kind_of(id).fill); };
    const auto order_of = [&](BlockId id) {
        return std::pair(fill_of(id), kind_of(id).fluid == Fluid::water);
    };
    std::ranges::sort(palette_, {}, [&](BlockId id) { return std::pair(order_of(id), id); });
    kinds_.clear();
    kinds_.reserve(palette_.size());
    for (const BlockId id : palette_) kinds_.push_back(kind_of(id));
    const std::pair wet_shape(static_cast<int>(Fill::shape), true);
    first_wet_ =
        static_cast<int>(std::ranges::lower_bound(palette_, wet_shape, {}, order_of) - palette_.begin());
    for (int fill = 0; fill <= kFills; ++fill) {
        fill_starts_[fill] =
            static_cast<int>(std::ranges::lower_bound(palette_, fill, {}, fill_of) - palette_.begin());
    }
}

void Chunk::find_opaque_cells() {
    const PaletteRange range = range_of(Fill::opaque);
    if (range.empty()) return;
    if (range.begin == 0) {
        opaque_ = &kAllCells;
        return;
    }
    own_opaque_ = std::make_unique_for_overwrite<CellMask>();
    select(Fill::opaque, *own_opaque_, default_isa());
    opaque_ = own_opaque_.get();
}

void Chunk::find_lamps(const BlockTable& blocks) {
    const auto level_of = [&](BlockId id) { return blocks[id].light; };
    each_run(palette_, level_of, [&](PaletteRange range, int level) {
        CellMask cells;
        select(range, cells, default_isa());
        for (std::uint8_t y = 0; y < kChunkSide; ++y) {
            for (std::uint8_t z = 0; z < kChunkSide; ++z) {
                if (cells[1][y][z] != 0)
                    lamps_.push_back({cells[1][y][z], y, z, static_cast<std::uint8_t>(level)});
            }
        }
    });
}

void Chunk::find_shade(const BlockTable& blocks) {
    enum Cover { kNone, kShade, kRoof };
    const auto cover_of = [&](BlockId id) {
        const Block& block = blocks[id];
        if (!block.shades || block.fill == Fill::opaque) return kNone;
        return block.roof ? kRoof : kShade;
    };
    each_run(palette_, cover_of, [&](PaletteRange range, int cover) {
        CellMask cells;
        select(range, cells, default_isa());
        if (!own_shade_) own_shade_ = std::make_unique<BitVolume>(opaque()[1]);
        add_cells(cells[1], *own_shade_);
        if (cover != kRoof) return;
        if (!roofs_) roofs_ = std::make_unique<BitVolume>();
        add_cells(cells[1], *roofs_);
    });
    BitSlice shadow{};
    for (const BitSlice& layer : shade()) {
        for (int z = 0; z < kChunkSide; ++z) shadow[z] |= layer[z];
    }
    shadow_ = shadow;
}

void Chunk::find_masks(const BlockTable& blocks, Resolution resolution) {
    find_opaque_cells();
    if (resolution == Resolution::coarse) return;
    find_lamps(blocks);
    find_shade(blocks);
}

void Chunk::select(Fill fill, CellMask& out, Isa isa) const { select(range_of(fill), out, isa); }

void Chunk::select(PaletteRange range, CellMask& out, Isa isa) const {
    if (range.empty()) {
        out = kNoCells;
    } else if (is_wide()) {
        detail::portable::kWideMaskKernels.select(wide_.data(), range.begin, range.end - 1, out);
    } else {
        detail::mask_kernels(isa).select(indices_, range.begin, range.end - 1, out);
    }
}

void Chunk::copy_to(std::span<BlockId, kChunkCells> cells) const {
    for (int cell = 0; cell < kChunkCells; ++cell) cells[cell] = block(cell);
}

std::size_t Chunk::memory_bytes() const {
    return sizeof(Chunk) + (palette_.size() + wide_.size()) * sizeof(BlockId) +
           (own_indices_ ? sizeof(NarrowIndices) : 0) + (own_opaque_ ? sizeof(CellMask) : 0) +
           (own_shade_ ? sizeof(BitVolume) : 0) + (roofs_ ? sizeof(BitVolume) : 0) + lamps().size_bytes();
}

}  // namespace voxatlas
