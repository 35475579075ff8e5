// The greedy mesher's inner loops with AVX2. Rows that hold a quad wait in a queue; each turn takes one
// bit from eight of them, and so makes eight quads.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/core/detail/x86.hpp"
#include "voxatlas/mesh/detail/slice_kernels.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kLanes = 8;
#include "voxatlas/world/detail/lanes.inl"
// After lanes.inl.
#include "voxatlas/mesh/detail/merge.inl"

constexpr Lanes kLane{0, 1, 2, 3, 4, 5, 6, 7};

/// For each set of lanes, their numbers, a byte each, lowest first.
constexpr std::array<std::uint64_t, 256> packing_orders() {
    std::array<std::uint64_t, 256> orders{};
    for (int lanes = 0; lanes < 256; ++lanes) {
        for (int lane = 7; lane >= 0; --lane) {
            if ((lanes >> lane & 1) != 0) orders[lanes] = orders[lanes] << 8 | lane;
        }
    }
    return orders;
}
constexpr auto kPackingOrders = packing_orders();

bool any(Lanes rows) { return _mm256_testz_si256(__m256i(rows), __m256i(rows)) == 0; }

BitRow nonzero_lanes(Lanes rows) { return 255 ^ _mm256_movemask_ps(__m256(rows == 0)); }

[[gnu::always_inline]] inline void store_transposed(Lanes (&rows)[kVectors], BitSlice& out) {
    transpose_by_stages(rows, out);
}

Lanes gather(const BitVolume& table, Lanes at) {
    return Lanes(_mm256_i32gather_epi32(reinterpret_cast<const int*>(&table), __m256i(at), 4));
}

/// The number of each lane's only set bit, from the exponent of a float.
Lanes single_bit_number(Lanes bit) { return (Lanes(_mm256_cvtepi32_ps(__m256i(bit))) >> 23 & 0xFF) - 127; }

/// The same for the highest of several. Clearing the bit below each set bit stops rounding from reaching
/// the next power of two; bit 31 converts as a sign, and so to more than 31.
Lanes top_bit_number(Lanes bits) {
    const Lanes exponent = Lanes(_mm256_cvtepi32_ps(__m256i(bits & ~(bits >> 1)))) >> 23;
    return Lanes(_mm256_min_epu32(__m256i(exponent - 127), _mm256_set1_epi32(31)));
}

/// Appends the rows that hold a bit, and returns the queue's new end.
int enqueue(SliceScratch& scratch, int tail, Lanes bits, Lanes rows) {
    const BitRow lanes = nonzero_lanes(bits);
    const __m256i order =
        _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kPackingOrders[lanes])));
    store(&scratch.queued_bits[tail], Lanes(_mm256_permutevar8x32_epi32(__m256i(bits), order)));
    store(&scratch.queued_rows[tail], Lanes(_mm256_permutevar8x32_epi32(__m256i(rows), order)));
    return tail + std::popcount(lanes);
}

/// From three rows of three cells: a byte for each corner holds its two sides and its diagonal, one
/// shuffle looks all of them up, and two multiplications pack the results.
Lanes occlusion_of(Lanes row_before, Lanes own_row, Lanes row_after) {
    const Lanes outer = row_before | row_after << 16, beside = own_row | own_row << 16;
    const Lanes low_u = (outer & 0x30003) | (beside & 0x10001) << 2;
    const Lanes high_u = (outer >> 2 & 0x10001) | (outer & 0x20002) | (beside & 0x40004);
    const __m256i levels =
        _mm256_shuffle_epi8(_mm256_set1_epi64x(0x0303020102010100), __m256i(low_u | high_u << 8));
    const __m256i edges = _mm256_maddubs_epi16(levels, _mm256_set1_epi16(0x0401));
    return Lanes(_mm256_madd_epi16(edges, _mm256_set1_epi32(0x00100001)));
}

Lanes occlusion_at(const ShadePlane* planes, Lanes layer, Lanes u, Lanes v) {
    constexpr BitRow kPlaneWords = sizeof(ShadePlane) / sizeof(BitRow);
    constexpr BitRow kAfterWords = offsetof(ShadePlane, after) / sizeof(BitRow);
    const auto high = Lanes(u > 15);
    const Lanes at = layer * kPlaneWords + (high & kAfterWords) + v, shift = u - (high & 2);
    // A quad's three rows lie side by side, so eight plain loads and a transpose do for three gathers.
    const BitRow* row_before = &planes->before[ShadePlane::kFirstRow - 1];
    const auto rows_of = [&](int lane) { return reinterpret_cast<const __m128i*>(row_before + at[lane]); };
    __m256i rows[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) rows[i] = _mm256_loadu2_m128i(rows_of(i + 4), rows_of(i));
    const __m256i low01 = _mm256_unpacklo_epi32(rows[0], rows[1]),
                  low23 = _mm256_unpacklo_epi32(rows[2], rows[3]);
    const __m256i high01 = _mm256_unpackhi_epi32(rows[0], rows[1]),
                  high23 = _mm256_unpackhi_epi32(rows[2], rows[3]);
    return occlusion_of(Lanes(_mm256_unpacklo_epi64(low01, low23)) >> shift & 7,
                        Lanes(_mm256_unpackhi_epi64(low01, low23)) >> shift & 7,
                        Lanes(_mm256_unpacklo_epi64(high01, high23)) >> shift & 7);
}

template <bool Shaded>
Quad* emit(const FaceJob& job, SliceScratch& scratch, Quad* out) {
    int tail = 0;
    for (BitRow slices = job.slices; slices != 0; slices &= slices - 1) {
        const BitRow layer = std::countr_zero(slices);
#pragma GCC unroll 4
        for (BitRow v = 0; v < 32; v += kLanes) {
            tail = enqueue(scratch, tail, load(&scratch.quad_ends[layer][v]), kLane + v + splat(layer * 32));
        }
    }

    const int axis = axis_of(job.face);
    const Lanes layer_shift = splat(5 * axis), u_shift = splat(5 * u_axis(axis)),
                v_shift = splat(5 * v_axis(axis));
    const Lanes face = splat(index_of(job.face) << Quad::kFaceShift);
    const ShadePlane* shade = Shaded ? &(*job.shade)[1 + sign_of(job.face)] : nullptr;
    for (int head = 0; head < tail;) {
        const int count = std::min(kLanes, tail - head);
        const auto used = Lanes(_mm256_cmpgt_epi32(_mm256_set1_epi32(count), __m256i(kLane)));
        const Lanes bits = load(&scratch.queued_bits[head]) & used,
                    rows = load(&scratch.queued_rows[head]) & used;
        const Lanes rest = bits & (bits - 1);
        head += count;
        tail = enqueue(scratch, tail, rest, rows);

        const Lanes layer = rows >> 5, v = rows & 31, u = single_bit_number(bits ^ rest) & 31;
        const Lanes first_u = top_bit_number(gather(scratch.run_starts, rows) & (bits ^ (bits - 1)));
        const Lanes descent = gather(scratch.descents, rows - v + u) >> v;
        const Lanes more_rows = single_bit_number(~descent & (descent + 1));
        const Lanes shape = layer << layer_shift | first_u << u_shift | v << v_shift | face |
                            (u - first_u) << Quad::kWidthShift | more_rows << Quad::kHeightShift;
        const Lanes shading = Shaded ? occlusion_at(shade, layer, u, v) << Quad::kOcclusionShift : splat(0);
        store(out, zip<0>(shape, shading, LaneNumbers()));
        store(out + kLanes / 2, zip<1>(shape, shading, LaneNumbers()));
        out += count;
    }
    return out;
}

}  // namespace

const SliceKernels kSliceKernels{find_live, prepare_shade, mesh_face};

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
