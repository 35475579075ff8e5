#include "voxatlas/world/coarse_levels.hpp"

#include <algorithm>

namespace voxatlas {

// Stairs, slabs, snow and whatever holds a fluid are bulky; a fence or a flower would become a boulder.
Bulk bulk_of(const Block& block) {
    if (block.fill == Fill::none) return Bulk::slight;
    if (block.fluid == Fluid::water) return Bulk::water;
    if (block.fill == Fill::shape && !block.roof && block.fluid == Fluid::none) return Bulk::slight;
    return block.fill == Fill::opaque ? Bulk::opaque : Bulk::see_through;
}

BlockId majority_block(std::span<const BlockId> samples) {
    BlockId winner = kAir;
    std::ptrdiff_t most = 0;
    std::ptrdiff_t filled = 0;
    for (const BlockId block : samples) {
        if (block == kAir) continue;
        ++filled;
        if (block == winner || 2 * most >= std::ssize(samples)) continue;
        const std::ptrdiff_t votes = std::ranges::count(samples, block);
        if (votes <= most) continue;
        most = votes;
        winner = block;
    }
    return 4 * filled >= std::ssize(samples) ? winner : kAir;
}

bool CoarseLevels::holds_for(const BlockTable& blocks) const {
    return std::ranges::all_of(inputs,
                               [&](Input input) { return bulk_of(blocks[input.block]) == input.bulk; });
}

std::size_t CoarseLevels::memory_bytes() const {
    std::size_t bytes = sizeof(CoarseLevels) + inputs.capacity() * sizeof(Input);
    for (const Level& level : levels) bytes += level.cells.capacity() * sizeof(Run);
    return bytes;
}

}  // namespace voxatlas
