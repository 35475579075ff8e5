#include "voxatlas/mesh/detail/shape_mesher.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "voxatlas/mesh/detail/face_lighting.hpp"
#include "voxatlas/mesh/detail/fluid_faces.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/mesh/shape_joins.hpp"

namespace voxatlas::detail {
namespace {

bool has_shapes(const Chunk& chunk) { return !chunk.range_of(Fill::shape).empty(); }

bool has_shape_that_closes(const Chunk& chunk, Face side) {
    const auto [begin, end] = chunk.range_of(Fill::shape);
    return std::ranges::any_of(chunk.kinds().subspan(begin, end - begin), [&](const Chunk::Kind& kind) {
        return (kind.shape->closed_sides >> index_of(side) & 1) != 0;
    });
}

/// Which of the 3 x 3 x 3 cells round one are opaque.
class OpaqueRound {
public:
    /// How far apart cells lie along each axis, and where the middle one is.
    static constexpr std::array kSteps{1, 3, 9};
    static constexpr int kMiddle = 13;

    OpaqueRound(const Neighbourhood& chunks, glm::ivec3 position) {
        const bool is_inside = chunk_of(position - 1) == chunk_of(position + 1);
#pragma GCC unroll 9
        for (int line = 0; line < 9; ++line) {
            const int y = position.y + line % 3 - 1;
            const int z = position.z + line / 3 - 1;
            const BitRow three = is_inside ? chunks.centre().opaque()[1][y][z] >> (position.x - 1)
                                           : three_cells_at_border(chunks, {position.x, y, z});
            bits_ |= (three & 7) << 3 * line;
        }
    }

    [[nodiscard]] bool operator[](int place) const { return (bits_ >> place & 1) != 0; }
    [[nodiscard]] static int step_to(Face side) { return kSteps[axis_of(side)] * sign_of(side); }

private:
    static BitRow three_cells_at_border(const Neighbourhood& chunks, glm::ivec3 middle) {
        const auto row_in = [&](int chunk_x) {
            const Chunk& chunk = chunks.at({chunk_x, chunk_of(middle).y, chunk_of(middle).z});
            return chunk.opaque()[1][middle.y & kLastInChunk][middle.z & kLastInChunk];
        };
        if (middle.x == 0) return row_in(0) << 1 | row_in(-1) >> kLastInChunk;
        return row_in(0) >> (middle.x - 1) | (middle.x == kLastInChunk ? row_in(1) << 2 : 0);
    }

    std::uint32_t bits_ = 0;
};

// The occlusion of a cube's face in the same place, taken at this face's corners.
std::uint8_t shape_occlusion(OpaqueRound opaque, const ShapeFace& face) {
    const int u = u_axis(axis_of(*face.normal));
    const int v = v_axis(axis_of(*face.normal));
    const int front = OpaqueRound::kMiddle + OpaqueRound::step_to(*face.normal) * int{face.on_side};
    std::array<int, 4> levels{};
    for (int corner = 0; corner < 4; ++corner) {
        const int du = (corner & 1) != 0 ? OpaqueRound::kSteps[u] : -OpaqueRound::kSteps[u];
        const int dv = (corner & 2) != 0 ? OpaqueRound::kSteps[v] : -OpaqueRound::kSteps[v];
        levels[corner] = corner_occlusion(opaque[front + du], opaque[front + dv], opaque[front + du + dv]);
    }
    if ((levels[0] | levels[1] | levels[2] | levels[3]) == 0) return 0;
    const glm::ivec4 far_u = face.places.u * float{kModelUnits} + 0.5F;
    const glm::ivec4 far_v = face.places.v * float{kModelUnits} + 0.5F;
    const glm::ivec4 near_u = kModelUnits - far_u;
    const glm::ivec4 weighted = (levels[0] * near_u + levels[1] * far_u) * (kModelUnits - far_v) +
                                (levels[2] * near_u + levels[3] * far_u) * far_v;
    constexpr unsigned kTotalWeight = kModelUnits * kModelUnits;
    const glm::uvec4 level =
        (glm::uvec4(weighted) + (kTotalWeight / 2 - 1)) / kTotalWeight;  // Halves round down.
    return static_cast<std::uint8_t>(level[0] | level[1] << 2 | level[2] << 4 | level[3] << 6);
}

bool is_hidden_by_shape(const Neighbourhood& chunks, glm::ivec3 position, const Shape& shape,
                        const ShapeFace& face) {
    const glm::ivec3 beside = position + normal_of(*face.cull);
    const Shape* other = chunks.shape(beside);
    if (other == nullptr) return false;
    if (other == &shape && face.hidden_by_same) return true;
    return is_hidden_by(face, shape, *other, *joined_form(chunks, beside));
}

}  // namespace

void ShapeMesher::add_faces(const Neighbourhood& chunks, glm::ivec3 position, const ShapeForm& form) {
    const int cell = cell_of(position);
    const Shape& shape = *chunks.centre().shape(cell);
    const BlockId block = chunks.centre().block(cell);
    std::optional<OpaqueRound> opaque;  // Plants never ask.
    for (const std::vector<FaceRun>& part : form.parts) {
        const FaceRun& run = part.size() == 1 ? part.front() : pick_run(part, chunks.origin() + position);
        for (int number = run.begin; number < run.end; ++number) {
            const ShapeFace& face = shape.faces[number];
            const bool is_occluded = occlusion_ && face.normal && face.occluded;
            if ((is_occluded || face.cull) && !opaque) opaque.emplace(chunks, position);
            if (face.cull && ((*opaque)[OpaqueRound::kMiddle + OpaqueRound::step_to(*face.cull)] ||
                              is_hidden_by_shape(chunks, position, shape, face)))
                continue;
            quads_[static_cast<int>(face.pass)].emplace_back(
                cell, block, number, is_occluded ? shape_occlusion(*opaque, face) : 0);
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
    const ShapeForm& form =
        kind.shape->forms.size() == 1 ? kind.shape->forms.front() : *joined_form(chunks, position);
    add_faces(chunks, position, form);
    for (unsigned sides = form.closed_sides; sides != 0; sides &= sides - 1) {
        const Face side = kFaces[std::countr_zero(sides)];
        if (kind.fluid == Fluid::water) cover_cube(position, side);
        const glm::ivec3 beside = position + normal_of(side);
        if (chunk_of(beside) == glm::ivec3(0)) cover_cube(beside, opposite(side));
    }
}

// Covers the cubes on one side of the chunk with the shapes across it.
void ShapeMesher::cover_border(const Neighbourhood& chunks, Face face, const SeeThroughCells* see_through) {
    const Chunk& chunk = chunks.centre();
    const Chunk& other = chunks.at(normal_of(face));
    if (!has_shape_that_closes(other, opposite(face))) return;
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
    layers_ = 0;
    for (std::vector<ShapeQuad>& quads : quads_) quads.clear();
    if (has_shapes(chunks.centre())) {
        chunks.centre().select(Fill::shape, cells_, default_isa());
        BitSlice layers_by_z{};
        for (const BitSlice& x_layer : cells_[0]) {
            for (int z = 0; z < kChunkSide; ++z) layers_by_z[z] |= x_layer[z];
        }
        for (int z = 0; z < kChunkSide; ++z) {
            layers_ |= layers_by_z[z];
            for (BitRow layers = layers_by_z[z]; layers != 0; layers &= layers - 1) {
                const int y = std::countr_zero(layers);
                for (BitRow row = cells_[2][z][y]; row != 0; row &= row - 1)
                    add_cell(chunks, {std::countr_zero(row), y, z});
            }
        }
        for (int pass = 0; pass < kPasses; ++pass) view.passes[pass].shapes = quads_[pass];
    }
    for (const Face face : kFaces) cover_border(chunks, face, see_through);
    return covers_any_ ? &covered_ : nullptr;
}

void ShapeMesher::light(const Chunk& chunk, const LightField& field) {
    for (std::vector<ShapeQuad>& quads : quads_) light_shapes(quads, chunk, field);
}

}  // namespace voxatlas::detail
