#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Lights a coarse column, which is meshed without its neighbours. Light would spread only a few cells at
/// that scale, so only the depth of water dims a face. Ambient occlusion would split most quads, so instead
/// each vertical face darkens toward its bottom edge. Keep one for each thread.
class CoarseLighter {
public:
    CoarseLighter(bool light, bool occlusion) : light_(light), occlusion_(occlusion) {}

    /// `mesh` is that of the chunk at `chunk_y`. The result lasts until the next call. It has no faces of
    /// water on the column's sides, where the sea goes on.
    [[nodiscard]] MeshView finish(const MeshView& mesh, const ChunkColumn& column, int chunk_y, int level,
                                  const BlockTable& blocks);

private:
    bool light_, occlusion_;
    std::array<std::vector<Quad>, kPasses> quads_;
};

}  // namespace voxatlas
