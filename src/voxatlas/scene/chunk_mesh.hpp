#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/mesh/lighter.hpp"
#include "voxatlas/scene/blended_faces.hpp"

namespace voxatlas {

/// The opaque and the cut-out pass, which can be drawn in any order.
inline constexpr int kSolidPasses = 2;

/// A chunk's quads, ready to upload.
struct ChunkMesh {
    ChunkKey key{0};
    std::vector<Quad> quads;
    /// Pass p and face f run from [6p + f] up to the next entry.
    std::array<std::uint32_t, 6 * kSolidPasses + 1> starts{};
    std::vector<DetailQuad> details;
    std::array<std::uint32_t, kSolidPasses + 1> detail_starts{};
    BlendedFaces blended;
    Box box;                               ///< Tight round the blocks that show a face, in the world.
    std::array<std::int8_t, 4> climate{};  ///< At its corners in x and z, from -127 to 127.

    ChunkMesh() = default;
    ChunkMesh(ChunkKey chunk, const MeshView& view);

    /// 0 means: stop drawing this chunk.
    [[nodiscard]] std::size_t bytes() const {
        return std::span(quads).size_bytes() + std::span(details).size_bytes() + blended.quads().size_bytes();
    }
};

/// Meshes and lights chunks. Keep one for each thread.
class ChunkMeshMaker {
public:
    ChunkMeshMaker(const MesherOptions& mesher, bool light);

    /// `surroundings` are those of the chunk's column in a world of `source`.
    [[nodiscard]] ChunkMesh make(const ChunkSource& source, const Surroundings& surroundings, ChunkKey key);

private:
    std::unique_ptr<Mesher> mesher_;
    std::unique_ptr<Lighter> lighter_;
};

}  // namespace voxatlas
