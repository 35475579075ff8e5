#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Keeps the faces that parallel rays from straight above can meet, so a map draws few more quads than it
/// has cells.
class TopFaces {
public:
    /// What is left of one chunk of `column`. It lasts until the next call.
    [[nodiscard]] MeshView select(const MeshView& view, const ChunkColumn& column, int chunk_y);

private:
    std::array<std::vector<Quad>, kPasses> quads_;
    std::array<std::vector<ShapeQuad>, kPasses> shapes_;
};

}  // namespace voxatlas
