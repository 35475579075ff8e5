#include "voxatlas/terrain/detail/column_buffer.hpp"

#include <algorithm>

namespace voxatlas::detail {

ColumnBuffer::ColumnBuffer(const Landscape& land, ColumnKey key) : origin_(key * kChunkSide) {
    constexpr int kTallestPlant = 4;
    constexpr int kSide = kChunkSide + 2;
    std::array<glm::ivec2, std::size_t{kSide} * kSide> places;
    for (int z = 0; z < kSide; ++z) {
        for (int x = 0; x < kSide; ++x) places[z * kSide + x] = origin_ + glm::ivec2(x - 1, z - 1);
    }
    std::array<int, places.size()> heights;
    land.heights(places, heights);
    const int* row = heights.data();
    for (int z = 0; z < kChunkSide; ++z, row += kSide) {
        land.grounds(origin_ + glm::ivec2(0, z), {row, row + kSide, row + kSide + kSide}, grounds_[z]);
        for (const Ground& ground : grounds_[z]) top_ = std::max(top_, ground.height);
    }
    extend_to(top_ + kTallestPlant);
}

void ColumnBuffer::extend_to(int y) {
    chunks_.resize(std::max<std::size_t>(chunks_.size(), y / kChunkSide + 1));
}

}  // namespace voxatlas::detail
