#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/blocks/block_set.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/mesh/quad.hpp"
#include "voxatlas/world/volume.hpp"

namespace voxatlas {

class Chunk;
class ShapeQuad;

/// A plain cube. For shapes and lamps, use a BlockSet.
struct VoxelType {
    Opacity opacity = Opacity::opaque;
    std::array<Tile, 6> tiles{};  ///< By index_of(Face). Only vertices need them.
};

struct VoxelMesherOptions {
    bool merge = true;      ///< Join equal faces into rectangles.
    bool occlusion = true;  ///< Shade corners. Faces then merge less.
    Grid grid{};            ///< Of the atlas that the tiles are in. A BlockSet has its own.
    bool light = false;     ///< Spread sunlight and lamplight, into quads and merged vertices.
    /// With `light`: how many layers of chunks over a chunk may shade it, from 1 to 128.
    int chunks_above = 1;
};

/// 32 x 32 x 32 voxels as the mesher reads them: about 45 KB, or next to nothing if all are alike. Keep it
/// for as long as it or a neighbour may be meshed. It never changes, so copies and threads share it.
class VoxelChunk {
public:
    /// All air.
    VoxelChunk() = default;

private:
    friend class VoxelMesher;

    std::shared_ptr<const Chunk> cells_;
    std::shared_ptr<const void> shapes_;
};

/// The quads of one chunk. They belong to the mesher, and last until it meshes again.
class ChunkQuads {
public:
    [[nodiscard]] std::span<const Quad> of(Pass pass) const { return quads_[static_cast<int>(pass)]; }
    /// Those that face one way, so that a renderer can skip all that face away from it.
    [[nodiscard]] std::span<const Quad> of(Pass pass, Face face) const {
        const std::array<std::uint32_t, 7>& starts = face_starts_[static_cast<int>(pass)];
        return of(pass).subspan(starts[index_of(face)], starts[index_of(face) + 1] - starts[index_of(face)]);
    }
    /// The faces of blocks that are not cubes. They are no Quads, and come only as vertices.
    [[nodiscard]] std::size_t shape_faces(Pass pass) const { return shape_faces_[static_cast<int>(pass)]; }
    /// How many vertices write_vertices() gives.
    [[nodiscard]] std::size_t merged_vertices(Pass pass) const {
        return 4 * (of(pass).size() + shape_faces(pass));
    }
    /// For a renderer that draws the Quads as they are, and wants vertices for the rest.
    [[nodiscard]] ChunkQuads only_shapes() const {
        ChunkQuads shapes;
        shapes.shapes_ = shapes_;
        shapes.shape_faces_ = shape_faces_;
        return shapes;
    }

private:
    friend class VoxelMesher;

    std::array<const ShapeQuad*, kPasses> shapes_{};
    std::array<std::size_t, kPasses> shape_faces_{};
    std::array<std::span<const Quad>, kPasses> quads_{};
    std::array<std::array<std::uint32_t, 7>, kPasses> face_starts_{};
};

/// One corner of a whole quad or of a shape's face. Vertices 4n to 4n + 3 are one face, whose triangles are
/// 4n + kFaceIndices, so one index buffer serves every mesh. Its UV runs on across the quad: wrap it in the
/// fragment shader with `atlas_uv` from quad_glsl(), or sample an array texture that repeats.
struct MergedVertex {
    static constexpr int kUnits = 512;  ///< In one block or tile.
    static constexpr int kSlanted = 6;

    std::array<std::int16_t, 3> position;  ///< From the chunk's lowest corner.
    std::uint16_t tile;                    ///< As index_of(Tile, Grid) gives it.
    std::array<std::uint16_t, 2> uv;       ///< From the tile's bottom left.
    std::uint8_t face;                     ///< index_of(Face), or kSlanted.
    std::uint8_t occlusion;                ///< From 0 (open) to 3.
    std::uint8_t sunlight;                 ///< From 0 to 15.
    std::uint8_t lamplight;

    bool operator==(const MergedVertex&) const = default;
};

static_assert(sizeof(MergedVertex) == 16);

/// Ordinary vertex and index buffers, four vertices a face.
struct VertexBuffers {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// Laid out as one vec2 a vertex. Vertex i has `convert_to_uv(i % 4, tile)` for its face's tile.
    std::vector<FaceUvs> uvs;
    std::vector<Rgba> colours;  ///< To multiply the texel by: occlusion and any tint, in linear light.
    std::vector<std::uint32_t> indices;  ///< Counter-clockwise triangles.
};

/// Meshes voxels of your own, with the fastest instructions that the CPU has. Needs no OpenGL.
///
///     VoxelMesher mesher({{Opacity::opaque}, {Opacity::blended}});  // Ids 1 and 2.
///     const VoxelChunk chunk = mesher.make_chunk(ids);
///     for (const Quad& quad : mesher.mesh(chunk).of(Pass::opaque)) use(quad);
///
/// Keep one for each thread: it owns its working memory. Meshers with the same types can share chunks.
class VoxelMesher {
public:
    /// The chunk at an offset of -1 to 1 on each axis, or null for air. Asked once for each of the 26.
    /// With `light`, y runs up to `chunks_above`.
    using Neighbours = std::function<const VoxelChunk*(glm::ivec3 offset)>;

    /// Id 0 is air, and id i is `types[i - 1]`.
    /// @throws Error past 65,535 types, or if the grid is not 1 to 256 tiles a side or lacks a type's tile.
    explicit VoxelMesher(const std::vector<VoxelType>& types, const VoxelMesherOptions& options = {});
    /// With the ids of `blocks`. A block that has several looks shows the first, with no tint or overlay.
    /// @throws Error if an option is out of range.
    [[nodiscard]] static VoxelMesher for_blocks(const BlockSet& blocks,
                                                const VoxelMesherOptions& options = {});
    VoxelMesher(VoxelMesher&& other) noexcept;
    VoxelMesher& operator=(VoxelMesher&& other) noexcept;
    ~VoxelMesher();

    /// Copies kChunkCells `ids`, in the order of cell_of(). Any thread may call it at any time.
    /// @throws Error if there are more or fewer, or an id has no type.
    [[nodiscard]] VoxelChunk make_chunk(std::span<const BlockId> ids) const;
    /// The same from the part of `volume` that starts at `corner`. Outside the volume is air.
    [[nodiscard]] VoxelChunk make_chunk(const Volume& volume, glm::ivec3 corner) const;

    /// Every face that can be seen. Without `neighbours`, there is air all round.
    [[nodiscard]] ChunkQuads mesh(const VoxelChunk& chunk, const Neighbours& neighbours = {});

    /// Appends four vertices for each block face that `quads` cover, since a UV cannot repeat a tile of an
    /// atlas. `origin` is where their chunk's lowest corner goes.
    /// @throws Error if a quad's id has no type.
    void append_vertices(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out);

    /// Writes four vertices for each quad and each face of a shape into your buffer, which may be mapped GPU
    /// memory. `quads` are this mesher's latest. Returns `quads.merged_vertices(pass)`.
    /// @throws Error if `out` is shorter than that.
    std::size_t write_vertices(const ChunkQuads& quads, Pass pass, std::span<MergedVertex> out);

    /// For a shader that draws Quads: entry `6 * block + face` is the index of that side's tile. A tile that
    /// a block turns, as a lying log does, is turned only in vertices.
    [[nodiscard]] std::vector<std::uint16_t> tile_table() const;

private:
    struct State;

    VoxelMesher();

    std::unique_ptr<State> state_;
};

}  // namespace voxatlas
