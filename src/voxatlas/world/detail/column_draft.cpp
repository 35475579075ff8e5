#include "voxatlas/world/detail/column_draft.hpp"

#include <algorithm>

namespace voxatlas::detail {

ColumnDraft::ColumnDraft(const Landscape& land, ColumnKey key) : origin_(key * kChunkSide) {
    constexpr int kTallestPlant = 4;
    std::array<std::array<int, kChunkSide + 2>, kChunkSide + 2> heights{};
    const auto height = [&](int x, int z) -> int& { return heights[z + 1][x + 1]; };
    for (int z = -1; z <= kChunkSide; ++z) {
        for (int x = -1; x <= kChunkSide; ++x) height(x, z) = land.height(origin_ + glm::ivec2(x, z));
    }
    for (int z = 0; z < kChunkSide; ++z) {
        for (int x = 0; x < kChunkSide; ++x) {
            grounds_[z][x] =
                land.ground(origin_ + glm::ivec2(x, z), height(x, z),
                            {height(x - 1, z), height(x + 1, z), height(x, z - 1), height(x, z + 1)});
            top_ = std::max(top_, height(x, z));
        }
    }
    make_room(top_ + kTallestPlant);
}

void ColumnDraft::make_room(int y) {
    chunks_.resize(std::max<std::size_t>(chunks_.size(), y / kChunkSide + 1));
}

}  // namespace voxatlas::detail
