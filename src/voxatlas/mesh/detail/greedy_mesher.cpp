#include "voxatlas/mesh/detail/greedy_mesher.hpp"

#include <array>
#include <bit>
#include <span>

namespace voxatlas::detail {
namespace {

template <int Axis>
OpaquePlanes planes_along(const Neighbourhood& chunks) {
    OpaquePlanes planes{.axis = Axis};
#pragma GCC unroll 27
    for (int slot = 0; slot < 27; ++slot) {
        const glm::ivec3 offset = unit_step(Axis) * (slot / 9 - 1) +
                                  unit_step(v_axis(Axis)) * (slot / 3 % 3 - 1) +
                                  unit_step(u_axis(Axis)) * (slot % 3 - 1);
        planes.masks[slot] = &chunks.at(offset).opaque();
    }
    return planes;
}

template <class Index>
void look_up_blocks(const Index* indices, const BlockId* palette, std::span<Quad> quads) {
#pragma GCC unroll 4
    for (Quad& quad : quads) QuadBits::set_block(quad, palette[indices[quad.cell()]]);
}

void set_blocks(const Chunk& chunk, std::span<Quad> quads) {
    if (chunk.is_wide()) return look_up_blocks(chunk.wide_indices(), chunk.palette().data(), quads);
    look_up_blocks(chunk.indices(), chunk.palette().data(), quads);
}

// The two chunks have different palettes, so their blocks are compared one by one.
BitRow unlike_across_border(const Neighbourhood& chunks, Face face, int v, BitRow cells) {
    const int axis = axis_of(face), layer = sign_of(face) > 0 ? 31 : 0;
    const Chunk &own = chunks.centre(), &other = chunks.at(normal_of(face));
    for (BitRow rest = cells; rest != 0; rest &= rest - 1) {
        const int u = std::countr_zero(rest), in_plane = u << 5 * u_axis(axis) | v << 5 * v_axis(axis);
        const bool alike =
            own.block(in_plane | layer << 5 * axis) == other.block(in_plane | (31 - layer) << 5 * axis);
        cells ^= BitRow{alike} << u;
    }
    return cells;
}

// Those of `cells` that face no water in `other`, the next chunk.
BitRow dry_across_border(const Chunk& other, Face face, int v, BitRow cells) {
    const int axis = axis_of(face);
    const int row =
        (sign_of(face) > 0 ? 0 : kLastInChunk) << cell_shift(axis) | v << cell_shift(v_axis(axis));
    for (BitRow rest = cells; rest != 0; rest &= rest - 1) {
        const int u = std::countr_zero(rest);
        cells ^= BitRow{other.kind(row | u << cell_shift(u_axis(axis))).fluid == Fluid::water} << u;
    }
    return cells;
}

}  // namespace

struct GreedyMesher::Workspace {
    SameMasks same{};
    SeeThroughCells see_through{};
    BitVolume exposed{};
    Rim rim{};
    ShadePlanes shade{};
    // Left uninitialised, so that the pages which a worst case would need are never touched.
    SliceScratch slices;
    std::array<std::array<Quad, 6 * kChunkCells + kQuadPadding>, kPasses> quads;
};

GreedyMesher::GreedyMesher(const MaskKernels<std::uint8_t>& masks, const SliceKernels& slices, bool occlusion)
    : masks_(masks),
      slices_(slices),
      occlusion_(occlusion),
      shapes_(occlusion),
      work_(std::make_unique_for_overwrite<Workspace>()) {}

GreedyMesher::~GreedyMesher() = default;

// Adds the layers whose cells must be compared for these blocks: their own, and the one before each.
void GreedyMesher::select_see_through(const Chunk& chunk, Layers& compared) {
    for (const Fill fill : kSeeThroughFills) {
        const auto [begin, end] = chunk.cubes_of(fill);
        if (begin == end) continue;
        CellMask& mask = work_->see_through[static_cast<int>(fill)];
        if (chunk.is_wide()) {
            portable::kWideMaskKernels.select(chunk.wide_indices(), begin, end - 1, mask);
        } else {
            masks_.select(chunk.indices(), begin, end - 1, mask);
        }
        BitRow y_layers = 0, z_layers = 0;
        BitSlice any_x{};
        for (const BitSlice& x_layer : mask[0]) {
            for (int z = 0; z < 32; ++z) any_x[z] |= x_layer[z];
        }
        for (int z = 0; z < 32; ++z) y_layers |= any_x[z], z_layers |= BitRow{any_x[z] != 0} << z;
        compared.y |= y_layers | y_layers >> 1;
        compared.z |= z_layers | z_layers >> 1;
    }
}

void GreedyMesher::compare_cells(const Chunk& chunk, Layers layers) {
    if (chunk.is_wide())
        return portable::kWideMaskKernels.compare(chunk.wide_indices(), layers.z, layers.y, work_->same);
    masks_.compare(chunk.indices(), layers.z, layers.y, work_->same);
}

// The cells of glass or blended blocks, less those that the same block in front of them hides.
const BitVolume& GreedyMesher::exposed_cells(const Neighbourhood& chunks, Fill fill, Face face) {
    const int axis = axis_of(face);
    const BitVolume& cells = work_->see_through[static_cast<int>(fill)][axis];
    const BitVolume& same = work_->same[axis][axis];
    const int backward = sign_of(face) < 0 ? 1 : 0, border = sign_of(face) > 0 ? 31 : 0;
    BitVolume& exposed = work_->exposed;
    for (int gap = 0; gap < 31; ++gap) {
        for (int v = 0; v < 32; ++v) exposed[gap + backward][v] = cells[gap + backward][v] & ~same[gap][v];
    }
    exposed[border] = cells[border];
    if (!chunks.at(normal_of(face)).range_of(fill).empty()) {
        const BitSlice& opaque = chunks.at(normal_of(face)).opaque()[axis][31 - border];
        for (int v = 0; v < 32; ++v)
            exposed[border][v] = unlike_across_border(chunks, face, v, cells[border][v] & ~opaque[v]);
    }
    return exposed;
}

// The cells that hold water, less those with water in front of them.
const BitVolume& GreedyMesher::exposed_water(const Neighbourhood& chunks, Face face) {
    const int axis = axis_of(face);
    const BitVolume& cells = work_->see_through[static_cast<int>(Fill::water)][axis];
    const int border = sign_of(face) > 0 ? kLastInChunk : 0;
    BitVolume& exposed = work_->exposed;
    for (int layer = 0; layer < kChunkSide; ++layer) {
        if (layer == border) continue;
        for (int v = 0; v < kChunkSide; ++v)
            exposed[layer][v] = cells[layer][v] & ~cells[layer + sign_of(face)][v];
    }
    exposed[border] = cells[border];
    const Chunk& other = chunks.at(normal_of(face));
    if (other.cubes_of(Fill::water).empty()) return exposed;
    const BitSlice& opaque = other.opaque()[axis][kLastInChunk - border];
    for (int v = 0; v < kChunkSide; ++v)
        exposed[border][v] = dry_across_border(other, face, v, cells[border][v] & ~opaque[v]);
    return exposed;
}

const BitVolume& GreedyMesher::uncovered(const BitVolume& cells, Face face) {
    if (covered_ == nullptr) return cells;
    for (int layer = 0; layer < 32; ++layer) {
        for (int v = 0; v < 32; ++v)
            work_->exposed[layer][v] = cells[layer][v] & ~(*covered_)[index_of(face)][layer][v];
    }
    return work_->exposed;
}

void GreedyMesher::mesh_axis(const Neighbourhood& chunks, int axis, const OpaquePlanes& opaque,
                             LiveSlices opaque_live, MeshView& view) {
    const Chunk& chunk = chunks.centre();
    std::uint64_t prepared_planes = 0;

    const auto mesh_cells = [&](Face face, Pass pass, const BitVolume& cells, LiveSlices live) {
        const BitRow slices = sign_of(face) > 0 ? live.forward : live.backward;
        if (slices == 0) return;
        if (occlusion_) {
            const std::uint64_t planes = std::uint64_t{slices} << (1 + sign_of(face));
            if (prepared_planes == 0) slices_.find_rim(opaque, work_->rim);
            slices_.prepare_shade(opaque, work_->rim, planes & ~prepared_planes, work_->shade);
            prepared_planes |= planes;
        }
        const FaceJob job{face,
                          slices,
                          uncovered(cells, face),
                          work_->same[u_axis(axis)][axis],
                          work_->same[v_axis(axis)][axis],
                          opaque,
                          occlusion_ ? &work_->shade : nullptr};
        std::span<const Quad>& done = view.passes[static_cast<int>(pass)].quads;
        Quad* const first = work_->quads[static_cast<int>(pass)].data();
        Quad* const end = slices_.mesh_face(job, work_->slices, first + done.size());
        set_blocks(chunk, {first + done.size(), end});
        done = {first, end};
    };

    // Leaves are the same cells from both sides, so one search serves both faces.
    const BitVolume& leaves = work_->see_through[static_cast<int>(Fill::leaves)][axis];
    const LiveSlices leaves_live =
        chunk.range_of(Fill::leaves).empty() ? LiveSlices{} : slices_.find_live(leaves, opaque);

    for (const Face face : {kFaces[2 * axis], kFaces[2 * axis + 1]}) {
        mesh_cells(face, Pass::opaque, chunk.opaque()[axis], opaque_live);
        mesh_cells(face, pass_of(Fill::leaves), leaves, leaves_live);
        for (const Fill fill : {Fill::glass, Fill::water, Fill::blended}) {
            if (chunk.cubes_of(fill).empty()) continue;
            const BitVolume& cells =
                fill == Fill::water ? exposed_water(chunks, face) : exposed_cells(chunks, fill, face);
            mesh_cells(face, pass_of(fill), cells, slices_.find_live(cells, opaque));
        }
        for (PassQuads& pass : view.passes) pass.face_starts[index_of(face) + 1] = pass.quads.size();
    }
}

MeshView GreedyMesher::mesh(const Neighbourhood& chunks) {
    const Chunk& chunk = chunks.centre();
    const std::array opaque{planes_along<0>(chunks), planes_along<1>(chunks), planes_along<2>(chunks)};
    std::array<LiveSlices, 3> live{};
    if (!chunk.range_of(Fill::opaque).empty()) {
        for (int axis = 0; axis < 3; ++axis)
            live[axis] = slices_.find_live(chunk.opaque()[axis], opaque[axis]);
    }
    Layers compared{.y = live[0].columns | live[1].forward | live[1].backward | live[2].rows,
                    .z = live[0].rows | live[1].rows | live[2].forward | live[2].backward};
    select_see_through(chunk, compared);

    MeshView view;
    covered_ = shapes_.mesh(chunks, view, &work_->see_through);
    if (compared.z == 0) return view;
    compare_cells(chunk, compared);
    for (int axis = 0; axis < 3; ++axis) mesh_axis(chunks, axis, opaque[axis], live[axis], view);
    return view;
}

}  // namespace voxatlas::detail
