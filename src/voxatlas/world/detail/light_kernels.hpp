#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "voxatlas/world/light.hpp"

namespace voxatlas::detail {

/// Light dies out within this many cells, so a flood takes in that much more on every side.
inline constexpr int kLightMargin = 16;
inline constexpr int kWideSide = kChunkSide + 2 * kLightMargin;

/// A row of a column with its margins. Bit x is one cell.
using WideRow = std::uint64_t;

/// Rows by z.
struct alignas(64) WideLayer : std::array<WideRow, kWideSide> {};

/// Plane b holds bit b of each cell's level. Defined only for the column and the cells that border it.
using LevelPlanes = std::array<WideLayer, Light::kLevelBits>;

/// The cells that pass light on in one step of a flood. It has spare rows, so that any row has two
/// neighbours.
struct alignas(64) Frontier {
    static constexpr int kFirstRow = 8;

    std::array<WideRow, kWideSide + 2 * kFirstRow> rows;
};

enum LightChannel { kSunChannel, kLampChannel, kLightChannels };

/// One height of a flood. Most layers use few of their members, and never touch the memory of the rest.
struct LightLayer {
    /// By LightChannel: `own_levels`, or a constant where the whole layer is dark or sunlit.
    std::array<const LevelPlanes*, kLightChannels> levels;
    /// For even and odd levels: the rows of `own_frontiers`, or of a constant. Null where there is none.
    std::array<const WideRow*, 2> frontiers;
    const WideLayer* closed;  ///< `own_closed`, or a constant where there is no opaque cell.
    bool has_roofs;
    bool has_unlit;       ///< False if the channel can change nothing here.
    bool is_unlit_known;  ///< Until it is, all open cells are unlit.

    WideLayer own_closed;
    WideLayer unlit;  ///< The open cells that the channel has not reached.
    std::array<Frontier, 2> own_frontiers;
    WideLayer roofs;
    std::array<LevelPlanes, kLightChannels> own_levels;
};

/// The layers by y of nine chunks, in the order of kColumnsRound.
using TierMasks = std::array<const BitSlice*, 9>;

/// The chunks at one y.
struct ChunkTier {
    TierMasks opaque;
    TierMasks shade;
    TierMasks roofs;
    bool has_roofs;
    bool has_open_shade;  ///< If not, `shade` is `opaque`.
};

struct WideLamps {
    WideRow cells;
    int layer;
    int z;
};

struct LightFlood {
    /// From the chunks under the run to those over it. Layer 0 is half way up the first.
    std::array<ChunkTier, LightField::kMostChunks + 2> tiers;
    std::array<BitSlice, 9> shade_above;                       ///< Over the top layer.
    std::array<std::vector<WideLamps>, kFullLight + 1> lamps;  ///< By level.
    int height;                                                ///< In layers.
    std::vector<LightLayer> layers;                            ///< At least that many.
};

/// What LightField shows of one chunk.
struct ChunkLight {
    /// Rows from z = -1.
    using Changes = std::array<BitRow, 48>;

    alignas(64) std::array<std::uint8_t, LightField::offset_of({0, LightField::kSide, 0})> cells;
    CellMask uneven;
    /// By y + 1 and by axis: light changes along that axis, within one cell of this x.
    std::array<std::array<Changes, 3>, LightField::kSide> changes;
};

/// The inner loops of LightField, for one instruction set.
struct LightKernels {
    /// Fills in `flood.layers`.
    void (*flood)(LightFlood& flood);
    /// `layers` starts just under the chunk, and `wanted` is as LightField::select() takes it.
    void (*read_chunk)(const LightLayer* layers, BitRow wanted, ChunkLight& out);
};

inline constexpr LevelPlanes kDarkLevels{};
inline constexpr LevelPlanes kSunlitLevels = [] {
    LevelPlanes planes{};
    for (WideLayer& plane : planes) plane.fill(~WideRow{0});
    return planes;
}();

namespace portable {
extern const LightKernels kLightKernels;
}
namespace avx2 {
extern const LightKernels kLightKernels;
}
namespace avx512 {
extern const LightKernels kLightKernels;
}

}  // namespace voxatlas::detail
