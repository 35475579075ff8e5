#include "voxatlas/scene/chunk_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "voxatlas/mesh/quad_bounds.hpp"
#include "voxatlas/mesh/quad_partition.hpp"

namespace voxatlas {
namespace {

using Quads = std::span<const Quad>;

Quads facing(const PassQuads& pass, Face face) {
    const std::uint32_t first = pass.face_starts[index_of(face)];
    return pass.quads.subspan(first, pass.face_starts[index_of(face) + 1] - first);
}

bool overhangs(const ShapeQuad& quad, const Shape& shape) {
    return std::ranges::any_of(quad.corners(shape), [&](glm::vec3 corner) {
        const glm::vec3 place = glm::vec3(quad.position()) + corner;
        return std::min(place.x, place.z) < 0 || std::max(place.x, place.z) > kChunkSide;
    });
}

// Widens `cells` to hold the shapes, and returns whether any reaches out of the column.
bool enclose_shapes(std::span<const ShapeQuad> quads, const Chunk& chunk, Box& cells) {
    bool any_overhangs = false;
    int previous = -1;
    for (const ShapeQuad& quad : quads) {
        const Shape& shape = *chunk.shape(quad.cell());
        const int reach = shape.reach > 0 ? static_cast<int>(std::ceil(shape.reach)) : 0;
        if (std::exchange(previous, quad.cell()) != quad.cell()) {
            cells.min = glm::min(cells.min, quad.position() - reach);
            cells.max = glm::max(cells.max, quad.position() + 1 + reach);
        }
        if (reach > 0 && !any_overhangs) any_overhangs = overhangs(quad, shape);
    }
    return any_overhangs;
}

/// Writes one chunk's cubes into their groups, a Face at a time.
class CubeSorter {
public:
    CubeSorter(const Neighbourhood& chunks, const AirRegions& regions, int chunk_y, Isa isa)
        : chunks_(chunks), isa_(isa) {
        const int bottom = chunk_y * kChunkSide;
        const BitVolume& own = regions.masks.at(chunk_y).outdoors;
        outdoors_.front() = regions.outdoor_cells(bottom - 1);
        std::ranges::copy(own, outdoors_.begin() + 1);
        outdoors_.back() = regions.outdoor_cells(bottom + kChunkSide);
        if (!chunks.centre().range_of(Fill::leaves).empty())
            chunks.centre().select(Fill::leaves, leaves_, isa);
    }

    /// Returns the sizes of the groups that face outdoors, the border and indoors.
    std::array<std::size_t, 3> sort_opaque(Quads quads, Face face, Quad* out) {
        const int axis = axis_of(face);
        // The cells in front of a quad touch, so they are all in one air region. Along y, they can be in the
        // next chunk, so that step is taken in the layers.
        const FrontTest faces_outdoors{.layers = &outdoors_[1 + normal_of(face).y],
                                       .axis = 1,
                                       .step = axis == 1 ? 0 : step_to_front(face),
                                       .edge_bits = kLastInChunk << cell_shift(axis),
                                       .edge = axis == 1 ? -1 : outer_layer(face) << cell_shift(axis),
                                       .whole = false,
                                       .first_if_set = true};
        QuadEnds ends{out, out + quads.size()};
        undecided_.clear();
        partition_quads(quads, faces_outdoors, ends, undecided_, isa_);
        std::ranges::copy(undecided_, ends.front);
        const auto outdoors = static_cast<std::size_t>(ends.front - out);
        return {outdoors, undecided_.size(), quads.size() - outdoors - undecided_.size()};
    }

    /// Returns the sizes of the groups of glass, outer leaves and inner leaves.
    std::array<std::size_t, 3> sort_cutout(Quads quads, Face face, Quad* out) {
        const Chunk& chunk = chunks_.centre();
        Quads leaves = quads;
        if (!chunk.range_of(Fill::glass).empty()) {
            beside_glass_.clear();
            std::ranges::partition_copy(quads, std::back_inserter(beside_glass_), out, [&](const Quad& quad) {
                return chunk.fill(quad.cell()) == Fill::leaves;
            });
            leaves = beside_glass_;
        }
        const std::size_t glass = quads.size() - leaves.size();

        const int axis = axis_of(face);
        const FrontTest faces_leaves{.layers = leaves_[axis].data(),
                                     .axis = axis,
                                     .step = step_to_front(face),
                                     .edge_bits = kLastInChunk << cell_shift(axis),
                                     .edge = outer_layer(face) << cell_shift(axis),
                                     .whole = true,
                                     .first_if_set = false};
        QuadEnds ends{out + glass, out + quads.size()};
        undecided_.clear();
        partition_quads(leaves, faces_leaves, ends, undecided_, isa_);
        for (const Quad quad : undecided_) ends.add(quad, !faces_only_leaves(quad, face));
        const auto outer = static_cast<std::size_t>(ends.front - out) - glass;
        return {glass, outer, leaves.size() - outer};
    }

private:
    static int outer_layer(Face face) { return sign_of(face) > 0 ? kLastInChunk : 0; }
    static int step_to_front(Face face) { return sign_of(face) * (1 << cell_shift(axis_of(face))); }

    [[nodiscard]] bool faces_only_leaves(const Quad& quad, Face face) const {
        const int axis = axis_of(face);
        const auto along = [cell = quad.cell()](int other) {
            return cell >> cell_shift(other) & kLastInChunk;
        };
        // The next column may be coarse, and have no leaves there.
        if (along(axis) == outer_layer(face)) return axis == 1 && faces_only_leaves_of_next_chunk(quad);
        const BitRow* rows = &leaves_[axis][along(axis) + sign_of(face)][along(v_axis(axis))];
        BitRow in_all_rows = rows[0];
        for (int v = 1; v < quad.height(); ++v) in_all_rows &= rows[v];
        return ~in_all_rows >> along(u_axis(axis)) << (kChunkSide - quad.width()) == 0;
    }

    [[nodiscard]] bool faces_only_leaves_of_next_chunk(const Quad& quad) const {
        for (int v = 0; v < quad.height(); ++v) {
            for (int u = 0; u < quad.width(); ++u) {
                if (chunks_.fill(quad.face_at(u, v).position() + normal_of(quad.face())) != Fill::leaves)
                    return false;
            }
        }
        return true;
    }

    const Neighbourhood& chunks_;
    Isa isa_;
    std::array<BitSlice, kChunkSide + 2> outdoors_;  // By y + 1.
    CellMask leaves_;                                // Defined only if the chunk has any.
    std::vector<Quad> undecided_;
    std::vector<Quad> beside_glass_;
};

}  // namespace

std::size_t ColumnMesh::bytes() const {
    std::size_t sum = 0;
    for (const ChunkMesh& chunk : chunks) sum += chunk.bytes();
    return sum;
}

ChunkMesh arrange_mesh(const MeshView& view, const Neighbourhood& chunks, std::span<const Quad> seams,
                       const AirRegions& regions, int chunk_y, Isa isa) {
    ChunkMesh mesh{.layout = {.y = chunk_y},
                   .blended = BlendedFaces(view.passes[static_cast<int>(Pass::blended)])};
    ChunkLayout& layout = mesh.layout;
    const auto& [opaque, cutout, blended] = view.passes;
    Box cells{glm::ivec3(kChunkSide), glm::ivec3(0)};

    // Copying the quads in makes room for them faster than resize() clears it.
    mesh.cubes.reserve(opaque.quads.size() + seams.size() + cutout.quads.size());
    for (const Quads part : {opaque.quads, seams, cutout.quads})
        mesh.cubes.insert(mesh.cubes.end(), part.begin(), part.end());
    CubeSorter sorter(chunks, regions, chunk_y, isa);
    int ranges = 0;
    const auto next_free = [&] { return mesh.cubes.data() + layout.cube_starts[ranges]; };
    const auto add_range = [&](std::size_t size) {
        layout.cube_starts[ranges + 1] = layout.cube_starts[ranges] + size;
        ++ranges;
    };
    for (const Face face : kFaces) {
        const Quads own_seams(seams.begin(), std::ranges::upper_bound(seams, face, {}, &Quad::face));
        seams = seams.subspan(own_seams.size());
        // In the order of QuadGroup.
        for (const std::size_t size : sorter.sort_opaque(facing(opaque, face), face, next_free()))
            add_range(size);
        std::ranges::copy(own_seams, next_free());
        add_range(own_seams.size());
        for (const std::size_t size : sorter.sort_cutout(facing(cutout, face), face, next_free()))
            add_range(size);

        const std::uint32_t first = layout.cube_starts[ChunkLayout::range_of(face, QuadGroup::outdoors)];
        enclose_quads({mesh.cubes.data() + first, next_free()}, face, cells);
        enclose_quads(facing(blended, face), face, cells);
    }

    mesh.shapes.reserve(opaque.shapes.size() + cutout.shapes.size());
    for (int pass = 0; pass < kPasses; ++pass) {
        const std::span shapes = view.passes[pass].shapes;
        layout.overhangs |= enclose_shapes(shapes, chunks.centre(), cells);
        if (pass >= kSolidPasses) continue;
        mesh.shapes.insert(mesh.shapes.end(), shapes.begin(), shapes.end());
        layout.shape_starts[pass + 1] = mesh.shapes.size();
    }
    cells.min.y += chunk_y * kChunkSide;
    cells.max.y += chunk_y * kChunkSide;
    layout.box = regions.key.in_world(cells);
    return mesh;
}

}  // namespace voxatlas
