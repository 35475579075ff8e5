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

/// The spaces in one column that opaque cubes part from one another, and where they open on its sides.
/// A ray that crosses the column stays in one of them.
struct AirRegions {
    /// The room that holds the air over the column.
    static constexpr int kOutdoors = 0;
    /// Any more share the last, which can only make more be drawn.
    static constexpr int kMost = 48;

    struct Opening {
        int room = 0;
        Box box;  ///< Round its cells, in the world.
        /// By y, with a bit for each cell along the side. Nothing where the column has no chunk, and all is
        /// open.
        std::optional<BitSlice> cells;
    };
    struct Storey {
        BitVolume opaque, outdoors;  ///< In the layout of the y axis.

        bool operator==(const Storey&) const = default;
    };

    AirRegions(LodKey where, const ChunkColumn& column);

    /// `cell` is relative to the column in x and z.
    [[nodiscard]] bool is_outdoors(glm::ivec3 cell) const;
    [[nodiscard]] bool is_opaque(glm::ivec3 cell) const;

    LodKey key;
    std::vector<Box> boxes;                        ///< Round each room, in the world.
    std::array<std::vector<Opening>, 6> openings;  ///< By Face.
    std::map<int, Storey> storeys;                 ///< By chunk.
    std::map<int, bool> gap_is_outdoors;           ///< By the chunk that ends the gap.
};

}  // namespace voxatlas
