#pragma once

#include <array>
#include <compare>
#include <glm/vec2.hpp>

namespace voxatlas {

/// How an atlas is divided into tiles.
struct Grid {
    int columns = 16;
    int rows = 16;

    [[nodiscard]] constexpr int tiles() const { return columns * rows; }
    bool operator==(const Grid&) const = default;
};

/// A tile as people name it, in files, flags and messages: 1-based, from the top left.
struct Tile {
    int column = 1;
    int row = 1;

    auto operator<=>(const Tile&) const = default;
};

/// The corner function: the one definition of a UV. `shaders/corner.glsl` is the same in GLSL.
///
/// `corner` is a vertex index % 4: 0 top left, 1 top right, 2 bottom right, 3 bottom left; any other
/// gives (-1, -1). `tile` is 1-based with y counted from the bottom, as v grows upward in OpenGL.
///
///     convert_to_uv(0, {4, 2}) == glm::vec2(3.0F / 16, 2.0F / 16)
[[nodiscard]] constexpr glm::vec2 convert_to_uv(int corner, glm::ivec2 tile, Grid grid = {}) {
    const float left = static_cast<float>(tile.x - 1) / static_cast<float>(grid.columns);
    const float right = static_cast<float>(tile.x) / static_cast<float>(grid.columns);
    const float bottom = static_cast<float>(tile.y - 1) / static_cast<float>(grid.rows);
    const float top = static_cast<float>(tile.y) / static_cast<float>(grid.rows);
    switch (corner) {
        case 0: return {left, top};
        case 1: return {right, top};
        case 2: return {right, bottom};
        case 3: return {left, bottom};
        default: return {-1.0F, -1.0F};
    }
}

/// The UVs of corners 0 to 3. Aligned so that a face is one vector store that never splits a cache line.
struct alignas(32) FaceUvs {
    std::array<glm::vec2, 4> corners;

    bool operator==(const FaceUvs&) const = default;
};

/// The `tile` argument of the corner function: the one place where rows turn from top-down to bottom-up.
[[nodiscard]] constexpr glm::ivec2 from_bottom(Tile tile, Grid grid) {
    return {tile.column, grid.rows + 1 - tile.row};
}

/// Tiles are indexed from 0, row by row from the top left.
[[nodiscard]] constexpr int index_of(Tile tile, Grid grid) {
    return (tile.row - 1) * grid.columns + tile.column - 1;
}

[[nodiscard]] constexpr Tile tile_at(int index, Grid grid) {
    return {index % grid.columns + 1, index / grid.columns + 1};
}

}  // namespace voxatlas
