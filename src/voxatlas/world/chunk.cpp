#include "voxatlas/world/chunk.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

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

}  // namespace

struct alignas(64) Chunk::NarrowIndices : std::array<std::uint8_t, kChunkCells + detail::kIndexPadding> {};

Chunk::Chunk() : palette_{kAir}, kinds_(1), indices_(kZeroIndices.data()), opaque_(&kNoCells) {
    std::fill(fill_starts_.begin() + 1, fill_starts_.end(), 1);
}

Chunk::Chunk(BlockId block, const BlockTable& blocks) : Chunk() {
    palette_ = {block};
    sort_palette(blocks, Resolution::full);
    find_opaque_cells();
    find_lamps_and_shade(blocks);
}

Chunk::Chunk(std::span<const BlockId, kChunkCells> cells, const BlockTable& blocks, Resolution resolution)
    : Chunk() {
    std::vector<std::uint16_t> index_of_id(blocks.size());
    for (const BlockId id : cells) index_of_id[id] = 1;
    palette_.clear();
    for (std::size_t id = 0; id < index_of_id.size(); ++id) {
        if (index_of_id[id] != 0) palette_.push_back(static_cast<BlockId>(id));
    }
    sort_palette(blocks, resolution);
    for (std::size_t index = 0; index < palette_.size(); ++index) index_of_id[palette_[index]] = index;

    const auto to_index = [table = index_of_id.data()](BlockId id) { return table[id]; };
    constexpr std::size_t kMostNarrowEntries = 256;  // What an index of one byte can tell apart.
    if (palette_.size() > kMostNarrowEntries) {
        wide_.resize(kChunkCells + detail::kIndexPadding);
        std::ranges::transform(cells, wide_.begin(), to_index);
    } else if (palette_.size() > 1) {
        own_indices_ = std::make_shared<NarrowIndices>();
        std::ranges::transform(cells, own_indices_->begin(), to_index);
        indices_ = own_indices_->data();
    }
    find_opaque_cells();
    if (resolution == Resolution::full) find_lamps_and_shade(blocks);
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
    std::ranges::stable_sort(palette_, {}, order_of);
    kinds_.clear();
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
    own_opaque_ = std::make_unique<CellMask>();
    select(Fill::opaque, *own_opaque_, default_isa());
    opaque_ = own_opaque_.get();
}

void Chunk::find_lamps_and_shade(const BlockTable& blocks) {
    // Calls `visit` for each cell of one palette entry.
    const auto each_cell = [&](int entry, auto visit) {
        for (int row = 0; row < kChunkCells; row += kChunkSide) {
            if (!is_wide() && std::memchr(indices_ + row, entry, kChunkSide) == nullptr) continue;
            for (int cell = row; cell < row + kChunkSide; ++cell) {
                if (index(cell) == entry) visit(cell);
            }
        }
    };
    for (int entry = 0; entry < std::ssize(palette_); ++entry) {
        const Block& block = blocks[palette_[entry]];
        if (block.light > 0)
            each_cell(entry, [&](int cell) {
                lamps_.push_back({static_cast<std::uint16_t>(cell), static_cast<std::uint8_t>(block.light)});
            });
        if (!block.shades || block.fill == Fill::opaque) continue;
        if (!own_shade_) own_shade_ = std::make_unique<BitVolume>(opaque()[1]);
        if (block.roof && !roofs_) roofs_ = std::make_unique<BitVolume>();
        each_cell(entry, [&](int cell) {
            const glm::ivec3 place = position_of(cell);
            (*own_shade_)[place.y][place.z] |= BitRow{1} << place.x;
            if (block.roof) (*roofs_)[place.y][place.z] |= BitRow{1} << place.x;
        });
    }
    for (const BitSlice& layer : shade()) {
        for (int z = 0; z < kChunkSide; ++z) shadow_[z] |= layer[z];
    }
}

void Chunk::select(Fill fill, CellMask& out, Isa isa) const {
    const PaletteRange range = range_of(fill);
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
