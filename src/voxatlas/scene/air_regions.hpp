#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {

/// The sides of a column.
inline constexpr std::array kSides{Face::east, Face::west, Face::south, Face::north};

/// One column, split into connected regions of cells that are not opaque, and the portals where each meets a
/// side of the column. A ray that crosses the column stays in one region.
struct AirRegions {
    /// The region that holds the air over the column.
    static constexpr int kOutdoors = 0;
    /// Any more regions share the last number, which can only make more be drawn.
    static constexpr int kMost = 48;

    struct Portal {
        int region = 0;
        Box box;  ///< Round its cells, in the world.
        /// By y, with a bit for each cell along the side. Nothing in a gap between chunks, which is all open.
        std::optional<BitSlice> cells;
    };
    /// Of one chunk, in the layout of the y axis.
    struct ChunkMasks {
        BitVolume opaque;
        BitVolume outdoors;
    };

    AirRegions(LodKey where, const ChunkColumn& column);

    /// `cell` is relative to the column in x and z.
    [[nodiscard]] bool is_outdoors(glm::ivec3 cell) const;
    [[nodiscard]] bool is_opaque(glm::ivec3 cell) const;
    /// The cells at one height that are outdoors, in rows by z.
    [[nodiscard]] const BitSlice& outdoor_cells(int y) const;

    LodKey key;
    std::vector<Box> boxes;                      ///< Round each region, in the world.
    std::array<std::vector<Portal>, 6> portals;  ///< By Face.
    std::map<int, ChunkMasks> masks;             ///< By the chunk's y.
    std::map<int, bool> gap_is_outdoors;         ///< By the y of the chunk that ends the gap.
};

}  // namespace voxatlas
