#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/scene/air_regions.hpp"
#include "voxatlas/scene/blended_faces.hpp"
#include "voxatlas/scene/occluders.hpp"
#include "voxatlas/world/biome_grid.hpp"

namespace voxatlas {

/// The opaque and the cut-out pass, which can be drawn in any order.
inline constexpr int kSolidPasses = 2;

/// Cube quads that are drawn or skipped together.
enum class QuadGroup {
    outdoors,  ///< Opaque, facing the air region of that name.
    border,    ///< Opaque, on a side of the column and facing the next.
    indoors,   ///< Opaque, facing any other region.
    seam,      ///< Opaque, on a side too, but hidden unless the next column is missing or of another level.
    glass,     ///< Cut out, and not leaves.
    outer_leaves,  ///< They face something other than leaves, at least in part.
    inner_leaves,  ///< They face only leaves.
};
inline constexpr int kQuadGroups = 7;

/// Where a chunk is, and which of its quads are which: all that culling needs.
struct ChunkLayout {
    int y = 0;               ///< In chunks of its level.
    Box box;                 ///< Tight round the blocks that show a face, in the world.
    bool overhangs = false;  ///< A shape reaches out of the column.
    /// The cubes of each range_of() run from its entry up to the next.
    std::array<std::uint32_t, 6 * kQuadGroups + 1> cube_starts{};
    /// The same for the shapes of each solid pass.
    std::array<std::uint32_t, kSolidPasses + 1> shape_starts{};

    [[nodiscard]] static constexpr int range_of(Face face, QuadGroup group) {
        return index_of(face) * kQuadGroups + static_cast<int>(group);
    }
};

/// A chunk's quads, ready to upload.
struct ChunkMesh {
    ChunkLayout layout;
    std::vector<Quad> cubes;
    std::vector<ShapeQuad> shapes;
    BlendedFaces blended;

    /// 0 means: stop drawing this chunk.
    [[nodiscard]] std::size_t bytes() const {
        return std::span(cubes).size_bytes() + std::span(shapes).size_bytes() + blended.quads().size_bytes();
    }
};

/// What a renderer is told of one column.
struct ColumnMesh {
    LodKey key;
    std::shared_ptr<const AirRegions> regions;  ///< Null means: forget the column.
    std::vector<ChunkMesh> chunks;              ///< The others stay as they are.
    std::array<std::int8_t, 4> climate{};       ///< At its corners in x and z, from -127 to 127.
    Occluders occluders;
    int water_drop = 0;  ///< As CoarseColumn has it.
    BiomeGrid biomes;

    [[nodiscard]] std::size_t bytes() const;
};

/// Sorts a mesher's quads into groups. `seams` are in the order of their Face.
[[nodiscard]] ChunkMesh arrange_mesh(const MeshView& view, const Neighbourhood& chunks,
                                     std::span<const Quad> seams, const AirRegions& regions, int chunk_y,
                                     Isa isa = default_isa());

}  // namespace voxatlas
