#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/mesh/quad.hpp"

namespace voxatlas {

class Chunk;

/// Which faces a cube hides, and the Pass that its own are in.
enum class Opacity {
    opaque,   ///< Hides every neighbour's face, and shades the corners round it.
    leaves,   ///< Cut out, and shows the faces between two of its kind.
    glass,    ///< Cut out, and hides them.
    blended,  ///< Translucent, and hides them.
};

struct VoxelType {
    Opacity opacity = Opacity::opaque;
    std::array<Tile, 6> tiles{};  ///< By index_of(Face). Only vertices need them.
};

struct VoxelMesherOptions {
    bool merge = true;      ///< Join equal faces into rectangles.
    bool occlusion = true;  ///< Shade corners. Faces then merge less.
    Grid grid{};            ///< Of the atlas that the tiles are in.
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

private:
    friend class VoxelMesher;

    std::array<std::span<const Quad>, kPasses> quads_{};
    std::array<std::array<std::uint32_t, 7>, kPasses> face_starts_{};
};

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
    using Neighbours = std::function<const VoxelChunk*(glm::ivec3 offset)>;

    /// Id 0 is air, and id i is `types[i - 1]`.
    /// @throws Error past 65,535 types, or if the grid is not 1 to 256 tiles a side or lacks a type's tile.
    explicit VoxelMesher(const std::vector<VoxelType>& types, const VoxelMesherOptions& options = {});
    VoxelMesher(VoxelMesher&& other) noexcept;
    VoxelMesher& operator=(VoxelMesher&& other) noexcept;
    ~VoxelMesher();

    /// Copies kChunkCells `ids`, in the order of cell_of(). Any thread may call it at any time.
    /// @throws Error if there are more or fewer, or an id has no type.
    [[nodiscard]] VoxelChunk make_chunk(std::span<const BlockId> ids) const;

    /// Every face that can be seen. Without `neighbours`, there is air all round.
    [[nodiscard]] ChunkQuads mesh(const VoxelChunk& chunk, const Neighbours& neighbours = {});

    /// Appends four vertices for each block face that `quads` cover, since a UV cannot repeat a tile of an
    /// atlas. `origin` is where their chunk's lowest corner goes.
    /// @throws Error if a quad's id has no type.
    void append_vertices(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace voxatlas
