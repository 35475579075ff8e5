#pragma once

#include <array>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// Lighter's part for a coarse column, which is meshed with nothing beside it. Light spreads less than a few
/// cells there, so only the depth of water dims a face. Occlusion would cut most quads apart, so in its place
/// each upright face darkens toward its foot. Keep one for each thread.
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
