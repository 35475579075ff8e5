#pragma once

#include <deque>
#include <functional>
#include <random>
#include <span>
#include <string_view>
#include <vector>

#include "voxatlas/world/chunk.hpp"

namespace voxatlas::test {

inline constexpr Box kCentreChunk{glm::ivec3(0), glm::ivec3(kChunkSide)};
/// The centre chunk, and a little more of its neighbours than can affect its mesh.
inline constexpr Box kCentreAndRim{glm::ivec3(-2), glm::ivec3(kChunkSide + 2)};

/// 3 x 3 x 3 chunks to draw in, with positions from -32 to 63. It starts as air.
class Patch {
public:
    BlockId id(std::string_view state) { return blocks_.intern(state); }
    /// `count` different blocks, taking `types` in turn.
    std::vector<BlockId> variants(std::initializer_list<std::string_view> types, int count);
    [[nodiscard]] const BlockTable& blocks() const { return blocks_; }

    void set(glm::ivec3 position, BlockId block);
    void fill(const Box& box, BlockId block);
    void fill(const Box& box, const std::function<BlockId(glm::ivec3)>& block_at);
    /// Overlapping boxes and then single blocks, all over kCentreAndRim. The seed also sets how many.
    void scatter(std::span<const BlockId> choices, unsigned seed);

    /// Valid until the next call.
    [[nodiscard]] Neighbourhood chunks();

private:
    BlockTable blocks_;
    std::vector<ChunkCells> cells_ = std::vector<ChunkCells>(27);
    std::deque<Chunk> chunks_;
};

}  // namespace voxatlas::test
