#pragma once

#include <array>
#include <span>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas {

/// A chunk's quads in one piece, ready to upload: by pass, then by direction.
struct ChunkMesh {
    ChunkKey key{0};
    std::vector<Quad> quads;
    /// Pass p and face f run from [6p + f] up to the next entry.
    std::array<std::uint32_t, 6 * kPasses + 1> starts{};
    std::vector<DetailQuad> details;
    std::array<std::uint32_t, kPasses + 1> detail_starts{};
    Box box;  ///< Tight round the blocks that show a face, in the world.

    ChunkMesh() = default;
    ChunkMesh(ChunkKey chunk, const MeshView& view);

    /// 0 means: stop drawing this chunk.
    [[nodiscard]] std::size_t bytes() const {
        return std::span(quads).size_bytes() + std::span(details).size_bytes();
    }
};

}  // namespace voxatlas
