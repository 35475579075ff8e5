#pragma once

#include <array>
#include <string>
#include <vector>

#include "voxatlas/terrain/detail/landscape.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas::detail {

/// The blocks of one column of terrain while it is being made. Positions are relative to the column.
class ColumnBuffer {
public:
    /// Computes the ground at each x and z. Every cell starts as air.
    ColumnBuffer(const Landscape& land, ColumnKey key);

    [[nodiscard]] glm::ivec2 origin() const { return origin_; }
    [[nodiscard]] glm::ivec3 in_world(glm::ivec3 position) const {
        return position + glm::ivec3(origin_.x, 0, origin_.y);
    }
    [[nodiscard]] const Ground& ground(int x, int z) const { return grounds_[z][x]; }
    /// The lowest y above all ground and water.
    [[nodiscard]] int top() const { return top_; }

    /// There is room for a plant above top(); anything taller calls extend_to() first.
    BlockId& at(glm::ivec3 position) { return chunks_[position.y >> kChunkBits][cell_of(position)]; }
    void extend_to(int y);

    [[nodiscard]] const std::vector<ChunkCells>& chunks() const { return chunks_; }

private:
    glm::ivec2 origin_;
    std::array<std::array<Ground, kChunkSide>, kChunkSide> grounds_{};
    int top_ = kSeaLevel;
    std::vector<ChunkCells> chunks_;
};

[[nodiscard]] inline BlockId vanilla_block(BlockTable& blocks, const std::string& state) {
    return blocks.intern("minecraft:" + state);
}

}  // namespace voxatlas::detail
