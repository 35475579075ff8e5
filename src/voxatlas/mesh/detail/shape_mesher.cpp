#include "voxatlas/mesh/detail/shape_mesher.hpp"

#include <algorithm>

#include "voxatlas/mesh/shape_joins.hpp"

namespace voxatlas::detail {
namespace {

bool has_shapes(const Chunk& chunk) { return !chunk.range_of(Fill::shape).empty(); }

// The occlusion of a cube's face in the same place, taken at this face's corners.
std::uint8_t shape_occlusion(const Neighbourhood& chunks, glm::ivec3 position, const ShapeFace& face) {
    if (!face.normal) return 0;
    const int u = u_axis(axis_of(*face.normal)), v = v_axis(axis_of(*face.normal));
    const glm::ivec3 front = position + normal_of(*face.normal) * int{face.boundary.any()};
    const auto opaque = [&](int du, int dv) {
        return chunks.fill(front + unit_step(u) * du + unit_step(v) * dv) == Fill::opaque;
    };
    std::array<int, 4> levels{};
    for (int corner = 0; corner < 4; ++corner) {
        const int du = (corner & 1) != 0 ? 1 : -1, dv = (corner & 2) != 0 ? 1 : -1;
        levels[corner] = corner_occlusion(opaque(du, 0), opaque(0, dv), opaque(du, dv));
    }
    int bits = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec3 far = glm::clamp(face.corners[corner], 0, kShapeUnits), near = kShapeUnits - far;
        const int weighted = (levels[0] * near[u] + levels[1] * far[u]) * near[v] +
                             (levels[2] * near[u] + levels[3] * far[u]) * far[v];
        bits |= (weighted + 127) / (kShapeUnits * kShapeUnits) << 2 * corner;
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
    covered_[index_of(toward)][position[axis]][position[v_axis(axis)]] |= BitRow{1} << position[u_axis(axis)];
}

const CoveredFaces* ShapeMesher::mesh(const Neighbourhood& chunks, MeshView& view) {
    const Chunk& chunk = chunks.centre();
    if (!has_shapes(chunk) &&
        std::ranges::none_of(kFaces, [&](Face face) { return has_shapes(chunks.at(normal_of(face))); }))
        return nullptr;
    covered_ = {};
    for (std::vector<DetailQuad>& quads : quads_) quads.clear();

    for (int cell = has_shapes(chunk) ? 0 : kChunkCells; cell < kChunkCells; ++cell) {
        if (chunk.shape(cell) == nullptr) continue;
        const glm::ivec3 position = position_of(cell);
        const Shape& shape = *joined_shape(chunks, position);
        add_faces(chunks, position, shape);
        for (const Face face : kFaces) {
            const glm::ivec3 beside = position + normal_of(face);
            if (chunk_of(beside) == glm::ivec3(0)) cover_cube(chunk, beside, opposite(face), shape);
        }
    }
    for (const Face face : kFaces) {
        const int axis = axis_of(face);
        for (int i = has_shapes(chunks.at(normal_of(face))) ? 0 : 1024; i < 1024; ++i) {
            const glm::ivec3 position = unit_step(axis) * (sign_of(face) > 0 ? 31 : 0) +
                                        unit_step(u_axis(axis)) * (i & 31) +
                                        unit_step(v_axis(axis)) * (i >> 5);
            if (const Shape* shape = joined_shape(chunks, position + normal_of(face)))
                cover_cube(chunk, position, face, *shape);
        }
    }
    for (int pass = 0; pass < kPasses; ++pass) view.passes[pass].details = quads_[pass];
    return &covered_;
}

}  // namespace voxatlas::detail
