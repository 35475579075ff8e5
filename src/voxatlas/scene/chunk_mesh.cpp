#include "voxatlas/scene/chunk_mesh.hpp"

#include <algorithm>

namespace voxatlas {
namespace {

Box box_round(const MeshView& view) {
    glm::ivec3 low(kChunkSide), high(0);
    for (const PassQuads& pass : view.passes) {
        for (const Quad& quad : pass.quads) {
            low = glm::min(low, quad.position());
            high = glm::max(high, quad.face_at(quad.width() - 1, quad.height() - 1).position() + 1);
        }
        for (const DetailQuad& quad : pass.details) {
            low = glm::min(low, quad.position() - 1);  // A shape may reach out of its cell.
            high = glm::max(high, quad.position() + 2);
        }
    }
    return {low, high};
}

}  // namespace

ChunkMesh::ChunkMesh(ChunkKey chunk, const MeshView& view)
    : key(chunk), blended(view.passes[static_cast<int>(Pass::blended)]), box(box_round(view)) {
    box = {key * kChunkSide + box.min, key * kChunkSide + box.max};
    for (int pass = 0; pass < kSolidPasses; ++pass) {
        const PassQuads& part = view.passes[pass];
        for (int face = 0; face <= 6; ++face) starts[6 * pass + face] = quads.size() + part.face_starts[face];
        quads.insert(quads.end(), part.quads.begin(), part.quads.end());
        details.insert(details.end(), part.details.begin(), part.details.end());
        detail_starts[pass + 1] = details.size();
    }
}

ChunkMeshMaker::ChunkMeshMaker(const MesherOptions& mesher, bool light)
    : mesher_(make_mesher(mesher)), lighter_(light ? std::make_unique<Lighter>() : nullptr) {}

ChunkMesh ChunkMeshMaker::make(const ChunkSource& source, const Surroundings& surroundings, ChunkKey key) {
    const MeshView unlit = mesher_->mesh(surroundings.around(key.y));
    ChunkMesh mesh(key, lighter_ ? lighter_->light(unlit, surroundings, key.y) : unlit);
    for (int corner = 0; corner < 4; ++corner) {
        const float climate =
            source.climate(glm::ivec2(key.x + (corner & 1), key.z + (corner >> 1)) * kChunkSide);
        mesh.climate[corner] = static_cast<std::int8_t>(127 * std::clamp(climate, -1.0F, 1.0F));
    }
    return mesh;
}

}  // namespace voxatlas
