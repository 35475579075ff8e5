#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/world/box.hpp"

namespace voxatlas {

/// A chunk's lowest block position, divided by kChunkSide.
using ChunkKey = glm::ivec3;
/// The x and z of a ChunkKey.
using ColumnKey = glm::ivec2;

/// The bits of one coordinate within a chunk: the base-2 logarithm of kChunkSide.
inline constexpr int kChunkBits = 5;
static_assert(1 << kChunkBits == kChunkSide);

/// The highest coordinate within a chunk, and so also the mask that wraps a coordinate into one.
inline constexpr int kLastInChunk = kChunkSide - 1;

/// Where the coordinate along `axis` starts in the number that cell_of() gives.
constexpr int cell_shift(int axis) { return kChunkBits * axis; }

constexpr ChunkKey chunk_of(glm::ivec3 position) { return position >> kChunkBits; }
constexpr ColumnKey column_of(glm::ivec3 position) {
    return {position.x >> kChunkBits, position.z >> kChunkBits};
}

/// Whether a position that is relative to a column lies past one of its four sides.
constexpr bool is_outside_column(glm::ivec3 position) { return (position.x | position.z) >> kChunkBits != 0; }

inline constexpr Box kWholeWorld{glm::ivec3(-limits::kCoordinate), glm::ivec3(limits::kCoordinate)};

inline Box intersection(const Box& a, const Box& b) {
    return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

/// The smallest box that holds both.
inline Box enclosure(const Box& a, const Box& b) {
    return a.empty() ? b : b.empty() ? a : Box{glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

inline Box box_of(ChunkKey key) { return {key * kChunkSide, (key + 1) * kChunkSide}; }

inline Box box_of(ColumnKey key) {
    const glm::ivec2 low = key * kChunkSide;
    const glm::ivec2 high = low + kChunkSide;
    return {{low.x, -limits::kCoordinate, low.y}, {high.x, limits::kCoordinate, high.y}};
}

struct KeyHash {
    std::size_t operator()(glm::ivec3 key) const {
        const auto part = [](int value) { return std::uint64_t{static_cast<std::uint32_t>(value)}; };
        // Large odd multipliers spread neighbouring keys over all 64 bits.
        return part(key.x) * 0x9E3779B97F4A7C15 + part(key.y) * 0xC2B2AE3D27D4EB4F +
               part(key.z) * 0x165667B19E3779F9;
    }
    std::size_t operator()(glm::ivec2 key) const { return (*this)({key.x, 0, key.y}); }
};

}  // namespace voxatlas
