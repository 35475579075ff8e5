#include "voxatlas/mesh/detail/shape_mesher.hpp"

#include <bit>
#include <utility>

#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/mesh/shape_joins.hpp"

namespace voxatlas::detail {
namespace {

bool has_shapes(const Chunk& chunk) { return !chunk.range_of(Fill::shape).empty(); }

// The occlusion of a cube's face in the same place, taken at this face's corners.
std::uint8_t shape_occlusion(const Neighbourhood& chunks, glm::ivec3 position, const ShapeFace& face) {
    if (!face.normal) return 0;
    const int u = u_axis(axis_of(*face.normal));
    const int v = v_axis(axis_of(*face.normal));
    const glm::ivec3 front = position + normal_of(*face.normal) * int{face.boundary.any()};
    const auto opaque = [&](int du, int dv) {
        return chunks.fill(front + unit_step(u) * du + unit_step(v) * dv) == Fill::opaque;
    };
    std::array<int, 4> levels{};
    for (int corner = 0; corner < 4; ++corner) {
        const int du = (corner & 1) != 0 ? 1 : -1;
        const int dv = (corner & 2) != 0 ? 1 : -1;
        levels[corner] = corner_occlusion(opaque(du, 0), opaque(0, dv), opaque(du, dv));
    }
    int bits = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec3 far = glm::clamp(face.corners[corner], 0, kShapeUnits);
        const glm::ivec3 near = kShapeUnits - far;
        const int weighted = (levels[0] * near[u] + levels[1] * far[u]) * near[v] +
                             (levels[2] * near[u] + levels[3] * far[u]) * far[v];
        constexpr int kTotalWeight = kShapeUnits * kShapeUnits;
        const int level = (weighted + kTotalWeight / 2 - 1) / kTotalWeight;  // Halves round down.
        bits |= level << (2 * corner);
    }
    return static_cast<std::uint8_t>(bits);
}

bool is_hidden(const Neighbourhood& chunks, glm::ivec3 position, const Shape& shape, const ShapeFace& face) {
    if (face.boundary.none()) return false;
    const glm::ivec3 beside = position + normal_of(*face.normal);
    if (chunks.fill(beside) == Fill::opaque) return true;
    const Shape* other = joined_shape(chunks, beside);
    if (other == nullptr) return false;
    const bool joins = shape.joining == Joining::pane && other->joining == Joining::pane;
    return (other->pass == Pass::opaque || joins) &&
           (face.boundary & ~other->cover[index_of(opposite(*face.normal))]).none();
}

}  // namespace

void ShapeMesher::add_faces(const Neighbourhood& chunks, glm::ivec3 position, const Shape& shape) {
    const int cell = cell_of(position);
    for (const ShapeFace& face : shape.faces) {
        if (is_hidden(chunks, position, shape, face)) continue;
        quads_[static_cast<int>(shape.pass)].emplace_back(
            cell, chunks.centre().block(cell), face,
            occlusion_ ? shape_occlusion(chunks, position, face) : 0);
    }
}

// `shape` lies beside the cell at `position`, on its side `toward`.
void ShapeMesher::cover_cube(const Chunk& chunk, glm::ivec3 position, Face toward, const Shape& shape) {
    const bool closed = shape.pass == Pass::opaque && shape.cover[index_of(opposite(toward))].all();
    if (!closed && !(shape.wet && chunk.fill(cell_of(position)) == Fill::blended)) return;
    const int axis = axis_of(toward);
    if (!std::exchange(covers_any_, true)) covered_ = {};
    covered_[index_of(toward)][position[axis]][position[v_axis(axis)]] |= BitRow{1} << position[u_axis(axis)];
}

void ShapeMesher::add_cell(const Neighbourhood& chunks, glm::ivec3 position) {
    const Shape* shape = joined_shape(chunks, position);
    if (shape == nullptr) return;
    add_faces(chunks, position, *shape);
    if (shape->pass != Pass::opaque && !shape->wet) return;
    for (const Face face : kFaces) {
        const glm::ivec3 beside = position + normal_of(face);
        if (chunk_of(beside) == glm::ivec3(0)) cover_cube(chunks.centre(), beside, opposite(face), *shape);
    }
}

// Covers the cubes on one side of the chunk with the shapes across it.
void ShapeMesher::cover_border(const Neighbourhood& chunks, Face face, const SeeThroughCells* see_through) {
    const Chunk& chunk = chunks.centre();
    const Chunk& other = chunks.at(normal_of(face));
    if (!has_shapes(other)) return;
    const int axis = axis_of(face);
    const int layer = sign_of(face) > 0 ? kLastInChunk : 0;
    const int other_layer = kLastInChunk - layer;
    const int u_shift = cell_shift(u_axis(axis));
    const int v_shift = cell_shift(v_axis(axis));
    // Only a cube can be covered, and only a cell that is not opaque can hold a shape.
    BitSlice cubes = chunk.opaque()[axis][layer];
    for (const Fill fill : kSeeThroughFills) {
        if (chunk.range_of(fill).empty()) continue;
        for (int v = 0; v < kChunkSide; ++v)
            cubes[v] |=
                see_through != nullptr ? (*see_through)[static_cast<int>(fill)][axis][layer][v] : ~BitRow{0};
    }
    for (int v = 0; v < kChunkSide; ++v) {
        BitRow cells = cubes[v] & ~other.opaque()[axis][other_layer][v];
        for (; cells != 0; cells &= cells - 1) {
            const int in_plane = std::countr_zero(cells) << u_shift | v << v_shift;
            if (other.shape(in_plane | other_layer << cell_shift(axis)) == nullptr) continue;
            const glm::ivec3 position = position_of(in_plane | layer << cell_shift(axis));
            cover_cube(chunk, position, face, *joined_shape(chunks, position + normal_of(face)));
        }
    }
}

const CoveredFaces* ShapeMesher::mesh(const Neighbourhood& chunks, MeshView& view,
                                      const SeeThroughCells* see_through) {
    covers_any_ = false;
    if (has_shapes(chunks.centre())) {
        for (std::vector<ShapeQuad>& quads : quads_) quads.clear();
        chunks.centre().select(Fill::shape, cells_, default_isa());
        for (int z = 0; z < kChunkSide; ++z) {
            for (int y = 0; y < kChunkSide; ++y) {
                for (BitRow row = cells_[2][z][y]; row != 0; row &= row - 1)
                    add_cell(chunks, {std::countr_zero(row), y, z});
            }
        }
        for (int pass = 0; pass < kPasses; ++pass) view.passes[pass].shapes = quads_[pass];
    }
    for (const Face face : kFaces) cover_border(chunks, face, see_through);
    return covers_any_ ? &covered_ : nullptr;
}

}  // namespace voxatlas::detail
