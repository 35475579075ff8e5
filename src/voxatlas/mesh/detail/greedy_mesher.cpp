#include "voxatlas/mesh/detail/greedy_mesher.hpp"

#include <array>
#include <bit>
#include <span>

#include "voxatlas/mesh/detail/leaf_light.hpp"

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
BitSlice dry_across_border(const Chunk& other, Face face, const BitSlice& cells) {
    const int axis = axis_of(face);
    const int layer = sign_of(face) > 0 ? 0 : kLastInChunk;
    const int u_shift = cell_shift(u_axis(axis));
    const auto [begin, end] = other.cubes_of(Fill::water);
    if (begin == end) return cells;
    BitSlice dry{};
    for (int v = 0; v < kChunkSide; ++v) {
        const int row = layer << cell_shift(axis) | v << cell_shift(v_axis(axis));
        BitRow wet = 0;
        for (BitRow rest = cells[v] & ~other.opaque()[axis][layer][v]; rest != 0; rest &= rest - 1) {
            const int u = std::countr_zero(rest);
            const auto past_begin = static_cast<unsigned>(other.index(row | u << u_shift) - begin);
            wet |= BitRow{past_begin < static_cast<unsigned>(end - begin)} << u;
        }
        dry[v] = cells[v] ^ wet;
    }
    return dry;
}

}  // namespace

struct GreedyMesher::Workspace {
    SameMasks same{};
    SeeThroughCells see_through{};
    BitVolume exposed{};
    BitVolume uncovered{};
    CellMask water_surface{};
    BitVolume at_surface{};
    Rim rim{};
    ShadePlanes shade{};
    Layers leaf_layers{};
    LeafLight leaf_light;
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
        if (fill == Fill::leaves) work_->leaf_layers = {y_layers, z_layers};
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
        const BitSlice& in_front = cells[layer + sign_of(face)];
        BitSlice dry;
        for (int v = 0; v < kChunkSide; ++v) dry[v] = cells[layer][v] & ~in_front[v];
        exposed[layer] = dry;
    }
    exposed[border] = dry_across_border(chunks.at(normal_of(face)), face, cells[border]);
    return exposed;
}

// The cells that hold water, with neither water nor an opaque cube over them.
void GreedyMesher::find_water_surface(const Neighbourhood& chunks) {
    const BitVolume& tops = exposed_water(chunks, Face::top);
    for (int y = 0; y < kChunkSide; ++y) {
        const BitSlice& over =
            y < kLastInChunk ? chunks.centre().opaque()[1][y + 1] : chunks.at({0, 1, 0}).opaque()[1][0];
        BitSlice surface;
        for (int z = 0; z < kChunkSide; ++z) surface[z] = tops[y][z] & ~over[z];
        work_->water_surface[1][y] = surface;
    }
    masks_.copy_from_y(work_->water_surface);
}

// Moves the exposed cells that lie at the surface of water to `at_surface`.
void GreedyMesher::split_at_surface(int axis) {
    Workspace& work = *work_;
    for (int layer = 0; layer < kChunkSide; ++layer) {
        const BitSlice surface = work.water_surface[axis][layer];  // A copy, so that the loop is vectorised.
        for (int v = 0; v < kChunkSide; ++v) {
            work.at_surface[layer][v] = work.exposed[layer][v] & surface[v];
            work.exposed[layer][v] &= ~surface[v];
        }
    }
}

// Defined only in `slices`.
const BitVolume& GreedyMesher::uncovered(const BitVolume& cells, Face face, BitRow slices) {
    if (covered_ == nullptr) return cells;
    const BitVolume& covered = (*covered_)[index_of(face)];
    for (; slices != 0; slices &= slices - 1) {
        const int layer = std::countr_zero(slices);
        BitSlice rest;
        for (int v = 0; v < 32; ++v) rest[v] = cells[layer][v] & ~covered[layer][v];
        work_->uncovered[layer] = rest;
    }
    return work_->uncovered;
}

Quad* GreedyMesher::mesh_job(const FaceJob& job, Lighting lighting, Quad* out) {
    if (light_ == nullptr) return slices_.mesh_face(job, work_->slices, out);
    const std::uint8_t* fronts = light_->cell(normal_of(job.face));
    const BitVolume& uneven = light_->uneven()[axis_of(job.face)];
    if (lighting == Lighting::leaves) {
        LeafLight& leaves = work_->leaf_light;
        const LightJob light{fronts, leaves.left_over(uneven, job.face), false, &kLeafLight};
        return slices_.mesh_lit_face(leaves.split(job), light, work_->slices, out);
    }
    const LightJob light{fronts, uneven, lighting == Lighting::graded, &kExactLight};
    Quad* const end = slices_.mesh_lit_face(job, light, work_->slices, out);
    if (lighting == Lighting::water_surface) {
        for (Quad& quad : std::span(out, end)) QuadBits::lower(quad);
    }
    return end;
}

void GreedyMesher::mesh_axis(const Neighbourhood& chunks, int axis, const OpaquePlanes& opaque,
                             LiveSlices opaque_live, MeshView& view) {
    const Chunk& chunk = chunks.centre();
    std::uint64_t prepared_planes = 0;

    const auto mesh_cells = [&](Face face, Pass pass, const BitVolume& cells, LiveSlices live,
                                Lighting lighting = Lighting::graded) {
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
                          uncovered(cells, face, slices),
                          work_->same[u_axis(axis)][axis],
                          work_->same[v_axis(axis)][axis],
                          opaque,
                          occlusion_ ? &work_->shade : nullptr};
        std::span<const Quad>& done = view.passes[static_cast<int>(pass)].quads;
        Quad* const first = work_->quads[static_cast<int>(pass)].data();
        Quad* const end = mesh_job(job, lighting, first + done.size());
        set_blocks(chunk, {first + done.size(), end});
        done = {first, end};
    };

    // Leaves are the same cells from both sides, so one search serves both faces.
    const BitVolume& leaves = work_->see_through[static_cast<int>(Fill::leaves)][axis];
    const LiveSlices leaves_live =
        chunk.range_of(Fill::leaves).empty() ? LiveSlices{} : slices_.find_live(leaves, opaque);

    for (const Face face : {kFaces[2 * axis], kFaces[2 * axis + 1]}) {
        mesh_cells(face, Pass::opaque, chunk.opaque()[axis], opaque_live);
        mesh_cells(face, pass_of(Fill::leaves), leaves, leaves_live, Lighting::leaves);
        for (const Fill fill : {Fill::glass, Fill::water, Fill::blended}) {
            if (chunk.cubes_of(fill).empty()) continue;
            const BitVolume& cells =
                fill == Fill::water ? exposed_water(chunks, face) : exposed_cells(chunks, fill, face);
            if (fill == Fill::water && light_ != nullptr && face != Face::bottom) {
                split_at_surface(axis);
                const BitVolume& surface = work_->at_surface;
                mesh_cells(face, pass_of(fill), surface, slices_.find_live(surface, opaque),
                           Lighting::water_surface);
            }
            mesh_cells(face, pass_of(fill), cells, slices_.find_live(cells, opaque));
        }
        for (PassQuads& pass : view.passes) pass.face_starts[index_of(face) + 1] = pass.quads.size();
    }
}

MeshView GreedyMesher::mesh_chunk(const Neighbourhood& chunks, LightField* light) {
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
    light_ = light;
    const BitRow lit_layers = compared.y | shapes_.layers();
    if (light != nullptr && lit_layers != 0) {
        light->select(chunk_of(chunks.origin()).y, lit_layers);
        shapes_.light(chunk, *light);
        if (!chunk.cubes_of(Fill::water).empty()) find_water_surface(chunks);
        if (!chunk.cubes_of(Fill::leaves).empty())
            work_->leaf_light.compare(*light, work_->leaf_layers.z, work_->leaf_layers.y, masks_);
    }
    if (compared.z == 0) return view;
    compare_cells(chunk, compared);
    for (int axis = 0; axis < 3; ++axis) mesh_axis(chunks, axis, opaque[axis], live[axis], view);
    return view;
}

}  // namespace voxatlas::detail
