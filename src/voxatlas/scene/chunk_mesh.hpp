#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/scene/air_regions.hpp"
#include "voxatlas/scene/blended_faces.hpp"

namespace voxatlas {

/// The opaque and the cut-out pass, which can be drawn in any order.
inline constexpr int kSolidPasses = 2;

/// Cube quads that are drawn or skipped together. The first four are opaque.
enum class QuadGroup {
    outdoors,  ///< They face the room of that name.
    rim,       ///< They lie on a side of the column, and face the next.
    indoors,   ///< They face any other room.
    seam,      ///< On a side too, but hidden unless the next column is missing or of another level.
    glass,     ///< Cut out, and no leaves.
    crown,     ///< Leaves that face something else than leaves, at least in part.
    thicket,   ///< Leaves that face only leaves.
};
inline constexpr int kQuadGroups = 7;

/// A chunk's quads, ready to upload.
struct ChunkMesh {
    int y = 0;  ///< In chunks of its level.
    std::vector<Quad> quads;
    /// Each range_of() runs from its entry up to the next.
    std::array<std::uint32_t, 6 * kQuadGroups + 1> starts{};
    std::vector<ShapeQuad> shapes;
    std::array<std::uint32_t, kSolidPasses + 1> shape_starts{};
    BlendedFaces blended;
    Box box;                 ///< Tight round the blocks that show a face, in the world.
    bool overhangs = false;  ///< A shape reaches out of the column.

    [[nodiscard]] static constexpr int range_of(Face face, QuadGroup group) {
        return index_of(face) * kQuadGroups + static_cast<int>(group);
    }

    /// 0 means: stop drawing this chunk.
    [[nodiscard]] std::size_t bytes() const {
        return std::span(quads).size_bytes() + std::span(shapes).size_bytes() + blended.quads().size_bytes();
    }
};

/// What a renderer is told of one column.
struct ColumnMesh {
    LodKey key;
    std::shared_ptr<const AirRegions> rooms;  ///< Null means: forget the column.
    std::vector<ChunkMesh> chunks;            ///< The others stay as they are.
    std::array<std::int8_t, 4> climate{};     ///< At its corners in x and z, from -127 to 127.
    int water_drop = 0;                       ///< As CoarseColumn has it.

    [[nodiscard]] std::size_t bytes() const;
};

/// Sorts a mesher's quads into groups. `seams` are in any order.
[[nodiscard]] ChunkMesh arrange_mesh(const MeshView& view, const Neighbourhood& chunks,
                                     std::span<const Quad> seams, const AirRegions& rooms, int chunk_y);

}  // namespace voxatlas
