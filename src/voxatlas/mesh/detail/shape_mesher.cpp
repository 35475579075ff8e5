#include "voxatlas/mesh/detail/shape_mesher.hpp"

#include <bit>
#include <utility>

#include "voxatlas/mesh/detail/fluid_faces.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/mesh/shape_joins.hpp"

namespace voxatlas::detail {
namespace {

bool has_shapes(const Chunk& chunk) { return !chunk.range_of(Fill::shape).empty(); }

// The occlusion of a cube's face in the same place, taken at this face's corners.
std::uint8_t shape_occlusion(const Neighbourhood& chunks, glm::ivec3 position, const ShapeFace& face) {
    if (!face.normal || !face.occluded) return 0;
    const int u = u_axis(axis_of(*face.normal));
    const int v = v_axis(axis_of(*face.normal));
    const glm::ivec3 front = position + normal_of(*face.normal) * int{face.on_side};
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
        const glm::ivec3 far = glm::clamp(face.corners[corner], 0.0F, 1.0F) * float{kModelUnits} + 0.5F;
        const glm::ivec3 near = kModelUnits - far;
        const int weighted = (levels[0] * near[u] + levels[1] * far[u]) * near[v] +
                             (levels[2] * near[u] + levels[3] * far[u]) * far[v];
        constexpr int kTotalWeight = kModelUnits * kModelUnits;
        const int level = (weighted + kTotalWeight / 2 - 1) / kTotalWeight;  // Halves round down.
        bits |= level << (2 * corner);
    }
    return static_cast<std::uint8_t>(bits);
}

bool is_hidden(const Neighbourhood& chunks, glm::ivec3 position, const Shape& shape, const ShapeFace& face) {
    if (!face.cull) return false;
    const glm::ivec3 beside = position + normal_of(*face.cull);
    const Chunk::Kind& other = chunks.kind(beside);
    if (other.shape == nullptr) return other.fill == Fill::opaque;
    const ShapeForm& form = *joined_form(chunks, beside);
    const bool panes_meet =
        shape.joint.joining == Joining::pane && other.shape->joint.joining == Joining::pane;
    return (face.footprint & ~(panes_meet ? form.outline : form.cover)[index_of(opposite(*face.cull))])
        .none();
}

}  // namespace

void ShapeMesher::add_faces(const Neighbourhood& chunks, glm::ivec3 position, const ShapeForm& form) {
    const int cell = cell_of(position);
    const Shape& shape = *chunks.centre().shape(cell);
    for (const std::vector<FaceRun>& part : form.parts) {
        const FaceRun& run = pick_run(part, chunks.origin() + position);
        for (int number = run.begin; number < run.end; ++number) {
            const ShapeFace& face = shape.faces[number];
            if (is_hidden(chunks, position, shape, face)) continue;
            quads_[static_cast<int>(face.pass)].emplace_back(
                cell, chunks.centre().block(cell), number,
                occlusion_ ? shape_occlusion(chunks, position, face) : 0);
        }
    }
}

void ShapeMesher::cover_cube(glm::ivec3 position, Face side) {
    const int axis = axis_of(side);
    if (!std::exchange(covers_any_, true)) covered_ = {};
    covered_[index_of(side)][position[axis]][position[v_axis(axis)]] |= BitRow{1} << position[u_axis(axis)];
}

void ShapeMesher::add_cell(const Neighbourhood& chunks, glm::ivec3 position) {
    const Chunk::Kind& kind = chunks.centre().kind(cell_of(position));
    if (kind.fluid_level > 0) {
        const Pass pass = kind.fluid == Fluid::water ? Pass::blended : Pass::opaque;
        add_fluid_faces(chunks, position, quads_[static_cast<int>(pass)]);
        for (const Face side : kFaces) cover_cube(position, side);
        return;
    }
    const ShapeForm& form = *joined_form(chunks, position);
    add_faces(chunks, position, form);
    for (const Face side : kFaces) {
        if (!form.closes(side)) continue;
        if (kind.fluid == Fluid::water) cover_cube(position, side);
        const glm::ivec3 beside = position + normal_of(side);
        if (chunk_of(beside) == glm::ivec3(0)) cover_cube(beside, opposite(side));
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
        if (chunk.cubes_of(fill).empty()) continue;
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
            if (joined_form(chunks, position + normal_of(face))->closes(opposite(face)))
                cover_cube(position, face);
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
