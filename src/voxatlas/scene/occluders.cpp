#include "voxatlas/scene/occluders.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace voxatlas {
namespace {

// Bit i is set if patch i of the layer is opaque throughout.
std::uint64_t solid_patches(const BitSlice& layer) {
    static_assert(Occluders::kPatchCells == 4);
    std::uint64_t patches = 0;
    for (std::size_t row = 0; row < Occluders::kPatchesAcross; ++row) {
        BitRow cells = layer[4 * row] & layer[4 * row + 1] & layer[4 * row + 2] & layer[4 * row + 3];
        if (cells == 0) continue;
        cells &= cells >> 2;
        cells &= cells >> 1;
        // Gathers every fourth bit into one byte.
        cells &= 0x11111111;
        cells = (cells | cells >> 3) & 0x03030303;
        cells = (cells | cells >> 6) & 0x000F000F;
        cells = (cells | cells >> 12) & 0xFF;
        patches |= std::uint64_t{cells} << (8 * row);
    }
    return patches;
}

template <class Visit>
void for_each_patch(std::uint64_t patches, Visit visit) {
    for (; patches != 0; patches &= patches - 1) visit(std::countr_zero(patches));
}

}  // namespace

std::optional<int> floor_from_above(const Occluders& occluders) {
    const auto is_empty = [](const Occluders::Slab& slab) { return slab.top <= slab.bottom; };
    if (std::ranges::any_of(occluders.slabs, is_empty)) return std::nullopt;
    return std::ranges::min(occluders.slabs, {}, &Occluders::Slab::top).top;
}

Occluders find_occluders(const ChunkColumn& column, int level) {
    // A roof or a crown hides less than the ground under it does.
    constexpr int kThickEnough = 8;
    const int cell_height = 1 << cell_bits(level).y;
    Occluders found;
    std::uint64_t open = 0;  // The patches whose slab goes on downward.
    std::uint64_t done = 0;
    // `y` is the height of the top of that layer, in cells.
    const auto descend = [&](int y, std::uint64_t solid) {
        solid &= ~done;
        for_each_patch(solid & ~open, [&](int patch) { found.slabs[patch].top = y * cell_height; });
        for_each_patch(open & ~solid, [&](int patch) {
            Occluders::Slab& slab = found.slabs[patch];
            slab.bottom = y * cell_height;
            if (slab.top - slab.bottom >= kThickEnough) done |= std::uint64_t{1} << patch;
        });
        open = solid;
    };
    for (auto above = column.end(); above != column.begin() && ~done != 0;) {
        const auto& [chunk_y, chunk] = *--above;
        for (int layer = kLastInChunk; layer >= 0 && ~done != 0; --layer)
            descend(chunk_y * kChunkSide + layer + 1, solid_patches(chunk->opaque()[1][layer]));
        if (!column.contains(chunk_y - 1)) descend(chunk_y * kChunkSide, 0);
    }
    return found;
}

}  // namespace voxatlas
