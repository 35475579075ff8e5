#pragma once

#include <algorithm>

#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

inline constexpr int kCoarsestLevel = 9;
inline constexpr int kTallestCellBits = 3;

/// The base-2 logarithm of a cell's size in blocks. Level 0 is full detail. Cells grow less in height than
/// in width, or hills and trees would vanish. `shaders/surface.glsl` has the same rule.
constexpr glm::ivec3 cell_bits(int level) {
    return {level, level < 4 ? std::min(level, 2) : kTallestCellBits, level};
}

/// A column of 32 x 32 cells at one level of detail. It covers four columns of the level below.
struct LodKey {
    ColumnKey column{0};
    int level = 0;

    /// The column of a coarser level that covers this one.
    [[nodiscard]] LodKey at_level(int coarser) const { return {column >> (coarser - level), coarser}; }
    /// One of the four columns of the level below. Bit 0 of `number` is its x, and bit 1 its z.
    [[nodiscard]] LodKey quarter(int number) const {
        return {2 * column + ColumnKey(number & 1, number >> 1), level - 1};
    }
    [[nodiscard]] bool covers(LodKey other) const {
        return other.level <= level && other.at_level(level) == *this;
    }

    /// From a box of cells, with x and z relative to the column, to blocks in the world.
    [[nodiscard]] Box in_world(const Box& cells) const {
        const glm::ivec3 origin(column.x * kChunkSide, 0, column.y * kChunkSide);
        const glm::ivec3 size = 1 << cell_bits(level);
        return {(origin + cells.min) * size, (origin + cells.max) * size};
    }

    bool operator==(const LodKey&) const = default;
};

inline Box box_of(LodKey key) {
    Box box = key.in_world({glm::ivec3(0), glm::ivec3(kChunkSide)});
    box.min.y = kWholeWorld.min.y;
    box.max.y = kWholeWorld.max.y;
    return box;
}

struct LodHash {
    std::size_t operator()(LodKey key) const { return KeyHash()({key.column.x, key.level, key.column.y}); }
};

}  // namespace voxatlas
