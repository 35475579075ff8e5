#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

namespace voxatlas {

// Y is up, north is -Z and east is +X. Block (x, y, z) fills [x, x + 1) on each axis.

/// A chunk is a cube of this many blocks a side.
inline constexpr int kChunkSide = 32;
inline constexpr int kChunkCells = kChunkSide * kChunkSide * kChunkSide;

/// A block's index in its chunk, with five bits for each axis: x runs fastest, then y, then z.
constexpr int cell_of(glm::ivec3 position) {
    return (position.x & 31) | (position.y & 31) << 5 | (position.z & 31) << 10;
}
constexpr glm::ivec3 position_of(int cell) { return {cell & 31, cell >> 5 & 31, cell >> 10 & 31}; }

/// The blocks from `min` up to, and not including, `max`.
struct Box {
    glm::ivec3 min{0};
    glm::ivec3 max{0};

    [[nodiscard]] bool empty() const { return glm::any(glm::lessThanEqual(max, min)); }
    [[nodiscard]] glm::ivec3 size() const { return empty() ? glm::ivec3(0) : max - min; }
    /// Approximate past 2^53, and never overflows.
    [[nodiscard]] double cells() const { return static_cast<double>(size().x) * size().y * size().z; }
    [[nodiscard]] bool contains(glm::ivec3 position) const {
        return glm::all(glm::greaterThanEqual(position, min)) && glm::all(glm::lessThan(position, max));
    }
    bool operator==(const Box&) const = default;
};

}  // namespace voxatlas
