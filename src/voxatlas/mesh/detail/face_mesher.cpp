#include "voxatlas/mesh/detail/face_mesher.hpp"

#include "voxatlas/mesh/detail/face_lighting.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kBorderedSide = kChunkSide + 2;

bool is_face_covered(const CoveredFaces& covered, glm::ivec3 position, Face face) {
    const int axis = axis_of(face);
    const BitRow row = covered[index_of(face)][position[axis]][position[v_axis(axis)]];
    return ((row >> position[u_axis(axis)]) & 1) != 0;
}

}  // namespace

void FaceMesher::copy_with_border(const Neighbourhood& chunks) {
    cells_.clear();
    for (int z = -1; z <= kChunkSide; ++z) {
        for (int y = -1; y <= kChunkSide; ++y) {
            for (int x = -1; x <= kChunkSide; ++x) {
                const Chunk::Kind& kind = chunks.kind({x, y, z});
                cells_.push_back(
                    {chunks.block({x, y, z}), kind.fluid == Fluid::water ? Fill::water : kind.fill});
            }
        }
    }
}

const FaceMesher::Cell& FaceMesher::at(glm::ivec3 position) const {
    return cells_[((position.z + 1) * kBorderedSide + position.y + 1) * kBorderedSide + position.x + 1];
}

std::uint8_t FaceMesher::occlusion_of(glm::ivec3 position, Face face) const {
    const glm::ivec3 front = position + normal_of(face);
    const auto opaque = [&](glm::ivec3 offset) { return at(front + offset).fill == Fill::opaque; };
    int bits = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec3 along_u = unit_step(u_axis(axis_of(face))) * ((corner & 1) != 0 ? 1 : -1);
        const glm::ivec3 along_v = unit_step(v_axis(axis_of(face))) * ((corner & 2) != 0 ? 1 : -1);
        bits |= corner_occlusion(opaque(along_u), opaque(along_v), opaque(along_u + along_v)) << 2 * corner;
    }
    return static_cast<std::uint8_t>(bits);
}

MeshView FaceMesher::mesh_chunk(const Neighbourhood& chunks, LightField* light) {
    copy_with_border(chunks);
    for (std::vector<Quad>& quads : quads_) quads.clear();

    MeshView view;
    const CoveredFaces* covered = shapes_.mesh(chunks, view);
    if (light != nullptr) {
        light->select(chunk_of(chunks.origin()).y);
        shapes_.light(chunks.centre(), *light);
    }
    for (const Face face : kFaces) {
        for (int cell = 0; cell < kChunkCells; ++cell) {
            const glm::ivec3 position = position_of(cell);
            const Cell own = at(position);
            const Cell front = at(position + normal_of(face));
            const bool joined = own.fill == Fill::water
                                    ? front.fill == Fill::water
                                    : own.block == front.block && own.fill != Fill::leaves;
            if (own.fill <= Fill::shape || front.fill == Fill::opaque || joined) continue;
            if (covered != nullptr && is_face_covered(*covered, position, face)) continue;
            Quad& quad = quads_[static_cast<int>(pass_of(own.fill))].emplace_back(
                cell, 1, 1, face, own.block, occlusion_ ? occlusion_of(position, face) : 0);
            if (light != nullptr) light_cube_face(quad, chunks, *light);
        }
        for (int pass = 0; pass < kPasses; ++pass)
            view.passes[pass].face_starts[index_of(face) + 1] = quads_[pass].size();
    }
    for (int pass = 0; pass < kPasses; ++pass) view.passes[pass].quads = quads_[pass];
    return view;
}

}  // namespace voxatlas::detail
