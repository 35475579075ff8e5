// The greedy mesher's inner loops with no instruction of any one CPU: the twin that the others must match.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/mesh/detail/slice_kernels.hpp"

namespace voxatlas::detail::portable {
namespace {

constexpr int kLanes = 4;
#include "voxatlas/simd/lanes.inl"
// After lanes.inl.
#include "voxatlas/mesh/detail/merge.inl"
// After merge.inl.
#include "voxatlas/mesh/detail/lit_faces.inl"

bool any(Lanes rows) {
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    return (Halves(rows)[0] | Halves(rows)[1]) != 0;
}

BitRow nonzero_lanes(Lanes rows) {
    const Lanes bits = Lanes(rows != 0) & Lanes{1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
}

[[gnu::always_inline]] inline void store_transposed(Lanes (&rows)[kVectors], BitSlice& out) {
    transpose_by_stages(rows, out);
}

[[gnu::always_inline]] inline void store_descents(Lanes (&rows)[kVectors], BitSlice& out) {
    store_transposed(rows, out);
}

std::uint8_t occlusion_at(const ShadePlane& shade, int u, int v) {
    const BitRow* rows = (u < 16 ? shade.before : shade.after).data() + ShadePlane::kFirstRow + v;
    const int shift = u < 16 ? u : u - 2;
    const BitRow own = (rows[0] >> shift & 7) << 3;
    return kEdgeOcclusion[(rows[-1] >> shift & 7) | own] | kEdgeOcclusion[(rows[1] >> shift & 7) | own] << 4;
}

template <bool Shaded>
Quad* emit(const FaceJob& job, SliceScratch& scratch, Quad* out) {
    // List the rows that hold a quad, without a branch.
    int tail = 0;
    for (BitRow slices = job.slices; slices != 0; slices &= slices - 1) {
        const int layer = std::countr_zero(slices);
#pragma GCC unroll 32
        for (int v = 0; v < 32; ++v) {
            scratch.queued_bits[tail] = scratch.quad_ends[layer][v];
            scratch.queued_rows[tail] = layer * 32 + v;
            tail += int{scratch.quad_ends[layer][v] != 0};
        }
    }

    // A row gives one quad and goes to the back of the queue. A loop over each row's bits would end
    // at a place that the CPU cannot predict, nearly once a quad.
    const Face face = job.face;
    const int axis = axis_of(face), layer_shift = 5 * axis, u_shift = 5 * u_axis(axis),
              v_shift = 5 * v_axis(axis);
    const ShadePlane* shade = Shaded ? &(*job.shade)[1 + sign_of(face)] : nullptr;
    for (int head = 0; head < tail; ++head) {
        const BitRow bits = scratch.queued_bits[head], row = scratch.queued_rows[head];
        const BitRow rest = bits & (bits - 1);
        scratch.queued_bits[tail] = rest;
        scratch.queued_rows[tail] = row;
        tail += int{rest != 0};

        const int layer = static_cast<int>(row >> 5), v = static_cast<int>(row & 31), u = __builtin_ctz(bits);
        const int first_u = 31 - __builtin_clz(scratch.run_starts[layer][v] & (bits ^ (bits - 1)));
        const int height = 1 + __builtin_ctz(~(scratch.descents[layer][u] >> v));
        *out++ = Quad(layer << layer_shift | first_u << u_shift | v << v_shift, u - first_u + 1, height, face,
                      kAir, Shaded ? occlusion_at(shade[layer], u, v) : 0);
    }
    return out;
}

}  // namespace

const SliceKernels kSliceKernels{find_live, find_rim, prepare_shade, mesh_face, mesh_lit_face};

}  // namespace voxatlas::detail::portable
