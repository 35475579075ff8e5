#pragma once

#include <algorithm>
#include <functional>
#include <glm/vec2.hpp>
#include <span>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/world/box.hpp"

namespace voxatlas {

/// What a Generator fills: 32 x 32 vertical lines of blocks, which start as air. Near a camera the lines lie
/// side by side. Far from it they lie `step` blocks apart, and each stands for the land round it, so a far
/// level of detail costs no more than a near one.
struct GeneratedColumn {
    glm::ivec2 corner{0};    ///< The world's x and z of line (0, 0).
    int step = 1;            ///< 1, 2, 4 and so on, up to 512.
    int bottom = 0;          ///< The lowest y.
    int top = 0;             ///< One past the highest.
    std::span<BlockId> ids;  ///< x runs fastest, then z, then y.

    /// The world's x and z of a line.
    [[nodiscard]] glm::ivec2 place(int x, int z) const { return corner + glm::ivec2(x, z) * step; }

    /// Sets line (x, z) from `from_y` up to, and not including, `to_y`. What lies outside is left out.
    void fill(int x, int z, int from_y, int to_y, BlockId id) const {
        if (std::min(x, z) < 0 || std::max(x, z) >= kChunkSide) return;
        for (int y = std::max(from_y, bottom); y < std::min(to_y, top); ++y)
            ids[x + kChunkSide * (z + kChunkSide * (y - bottom))] = id;
    }
};

/// Makes the blocks of an endless world.
///
///     const Generator plain{.fill = [](const GeneratedColumn& column) {
///         for (int z = 0; z < kChunkSide; ++z) {
///             for (int x = 0; x < kChunkSide; ++x)
///                 column.fill(x, z, 0, height_at(column.place(x, z)), kRock);
///         }
///     }};
struct Generator {
    /// Called on a view's worker threads, several at once, and on any thread that reads the world. It may be
    /// asked for a column again, and must give the same blocks. It must not use the world. What it throws
    /// comes out of the call that needed the blocks.
    std::function<void(const GeneratedColumn& column)> fill;
    int bottom = 0;
    int top = 128;  ///< At most 4,096 over `bottom`.
};

}  // namespace voxatlas
