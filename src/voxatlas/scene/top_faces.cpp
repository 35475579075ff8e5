#include "voxatlas/scene/top_faces.hpp"

#include <algorithm>
#include <iterator>

namespace voxatlas {
namespace {

// For each cell of a chunk, whether an opaque cube lies somewhere over it.
BitVolume cells_under_cubes(const ChunkColumn& column, int chunk_y) {
    BitVolume covered;
    BitSlice roof{};
    for (auto above = column.rbegin(); above != column.rend() && above->first >= chunk_y; ++above) {
        for (int y = kLastInChunk; y >= 0; --y) {
            covered[y] = roof;
            for (int z = 0; z < kChunkSide; ++z) roof[z] |= above->second->opaque()[1][y][z];
        }
    }
    return covered;
}

bool is_covered(const BitVolume& covered, glm::ivec3 cell, int width, int depth) {
    BitRow in_all_rows = ~BitRow{0};
    for (int z = cell.z; z < cell.z + depth; ++z) in_all_rows &= covered[cell.y][z];
    return ~in_all_rows >> cell.x << (kChunkSide - width) == 0;
}

}  // namespace

MeshView TopFaces::select(const MeshView& view, const ChunkColumn& column, int chunk_y) {
    const BitVolume covered = cells_under_cubes(column, chunk_y);
    const Chunk& chunk = *column.at(chunk_y);
    const auto shows_cube = [&](const Quad& quad) {
        return !is_covered(covered, quad.position(), quad.width(), quad.height());
    };
    const auto shows_shape = [&](const ShapeQuad& quad) {
        const Shape& shape = *chunk.shape(quad.cell());
        if (shape.reach <= 0 && is_covered(covered, quad.position(), 1, 1)) return false;
        return normal_of(ModelFace{.corners = quad.corners(shape)}).y > 0;
    };

    constexpr int kTop = index_of(Face::top);
    MeshView kept;
    for (int pass = 0; pass < kPasses; ++pass) {
        const PassQuads& all = view.passes[pass];
        quads_[pass].clear();
        shapes_[pass].clear();
        std::copy_if(all.quads.begin() + all.face_starts[kTop], all.quads.begin() + all.face_starts[kTop + 1],
                     std::back_inserter(quads_[pass]), shows_cube);
        std::ranges::copy_if(all.shapes, std::back_inserter(shapes_[pass]), shows_shape);
        kept.passes[pass] = {.quads = quads_[pass], .shapes = shapes_[pass]};
        std::fill(kept.passes[pass].face_starts.begin() + kTop + 1, kept.passes[pass].face_starts.end(),
                  quads_[pass].size());
    }
    return kept;
}

}  // namespace voxatlas
