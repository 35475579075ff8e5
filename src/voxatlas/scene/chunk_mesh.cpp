#include "voxatlas/scene/chunk_mesh.hpp"

namespace voxatlas {

ChunkMesh::ChunkMesh(ChunkKey chunk, const MeshView& view) : key(chunk) {
    quads.reserve(view.quad_count());
    for (int pass = 0; pass < kPasses; ++pass) {
        const PassQuads& part = view.passes[pass];
        for (int face = 0; face <= 6; ++face) starts[6 * pass + face] = quads.size() + part.face_starts[face];
        quads.insert(quads.end(), part.quads.begin(), part.quads.end());
    }
    glm::ivec3 low(kChunkSide), high(0);
    for (const Quad& quad : quads) {
        const int axis = axis_of(quad.face());
        low = glm::min(low, quad.position());
        high = glm::max(high, quad.position() + unit_step(axis) + unit_step(u_axis(axis)) * quad.width() +
                                  unit_step(v_axis(axis)) * quad.height());
    }
    box = {key * kChunkSide + low, key * kChunkSide + high};
}

}  // namespace voxatlas
