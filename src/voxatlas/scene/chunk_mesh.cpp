#include "voxatlas/scene/chunk_mesh.hpp"

namespace voxatlas {

ChunkMesh::ChunkMesh(ChunkKey chunk, const MeshView& view) : key(chunk) {
    for (int pass = 0; pass < kPasses; ++pass) {
        const PassQuads& part = view.passes[pass];
        for (int face = 0; face <= 6; ++face) starts[6 * pass + face] = quads.size() + part.face_starts[face];
        quads.insert(quads.end(), part.quads.begin(), part.quads.end());
        details.insert(details.end(), part.details.begin(), part.details.end());
        detail_starts[pass + 1] = details.size();
    }
    glm::ivec3 low(kChunkSide), high(0);
    for (const Quad& quad : quads) {
        const int axis = axis_of(quad.face());
        low = glm::min(low, quad.position());
        high = glm::max(high, quad.position() + unit_step(axis) + unit_step(u_axis(axis)) * quad.width() +
                                  unit_step(v_axis(axis)) * quad.height());
    }
    for (const DetailQuad& quad : details) {
        low = glm::min(low, quad.position() - 1);  // A shape may reach out of its cell.
        high = glm::max(high, quad.position() + 2);
    }
    box = {key * kChunkSide + low, key * kChunkSide + high};
}

}  // namespace voxatlas
