// The greedy mesher's inner loops with AVX2. Rows that hold a quad wait in a queue; each turn takes one
// bit from eight of them. The queue ends with an entry for each quad, and those are finished eight at a time.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/mesh/detail/slice_kernels.hpp"
#include "voxatlas/simd/x86.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kLanes = 8;
#include "voxatlas/simd/lanes.inl"
// After lanes.inl.
#include "voxatlas/mesh/detail/merge.inl"
// After merge.inl.
#include "voxatlas/mesh/detail/lit_faces.inl"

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

// Reading a quad's column from eight rows costs less than transposing every slice.
[[gnu::always_inline]] inline void store_descents(Lanes (&rows)[kVectors], BitSlice& out) {
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i) store(&out[i * kLanes], rows[i]);
}

/// How many rows from `rows` on have the bit that a shift by `to_top` makes the highest. Row 31 has none.
[[gnu::always_inline]] inline BitRow count_descents(const BitRow* rows, BitRow to_top) {
    for (BitRow count = 0;; count += kLanes) {
        const BitRow column = _mm256_movemask_ps(__m256(load(rows + count) << splat(to_top)));
        if (column != 255) [[likely]]
            return count + std::countr_one(column);
    }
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
[[gnu::always_inline]] inline std::size_t enqueue(SliceScratch& scratch, std::size_t tail, Lanes bits,
                                                  Lanes rows, Lanes starts) {
    const BitRow lanes = nonzero_lanes(bits);
    const __m256i order =
        _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kPackingOrders[lanes])));
    store(&scratch.queued_bits[tail], Lanes(_mm256_permutevar8x32_epi32(__m256i(bits), order)));
    store(&scratch.queued_rows[tail], Lanes(_mm256_permutevar8x32_epi32(__m256i(rows), order)));
    store(&scratch.queued_starts[tail], Lanes(_mm256_permutevar8x32_epi32(__m256i(starts), order)));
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

Lanes is_high(Lanes u) { return Lanes(_mm256_cmpgt_epi32(__m256i(u), _mm256_set1_epi32(15))); }

/// Where a quad's rows lie among the planes, in words.
Lanes shade_offset(Lanes layer, Lanes u, Lanes v) {
    constexpr BitRow kPlaneWords = sizeof(ShadePlane) / sizeof(BitRow);
    constexpr BitRow kAfterWords = offsetof(ShadePlane, after) / sizeof(BitRow);
    const auto planes = Lanes(_mm256_mullo_epi16(__m256i(layer), __m256i(splat(kPlaneWords))));
    return planes + (is_high(u) & kAfterWords) + v;
}

[[gnu::always_inline]] inline Lanes occlusion_at(const ShadePlane* planes, const BitRow* offsets, Lanes u) {
    const Lanes shift = u - (is_high(u) & 2);
    // A quad's three rows lie side by side, so eight plain loads and a transpose do for three gathers.
    const BitRow* row_before = &planes->before[ShadePlane::kFirstRow - 1];
    const auto rows_of = [&](int lane) {
        return reinterpret_cast<const __m128i*>(row_before + offsets[lane]);
    };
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

/// Gives each quad one entry of the queue, in which its bit is the lowest. Returns their number.
[[gnu::always_inline]] inline std::size_t list_quads(BitRow slices, SliceScratch& scratch) {
    std::size_t tail = 0;
    for (; slices != 0; slices &= slices - 1) {
        const BitRow layer = std::countr_zero(slices);
#pragma GCC unroll 4
        for (BitRow v = 0; v < 32; v += kLanes) {
            tail = enqueue(scratch, tail, load(&scratch.quad_ends[layer][v]), kLane + v + splat(layer * 32),
                           load(&scratch.run_starts[layer][v]));
        }
    }
    std::size_t head = 0;
    for (; head + kLanes <= tail; head += kLanes) {
        const Lanes bits = load(&scratch.queued_bits[head]);
        tail = enqueue(scratch, tail, bits & (bits - 1), load(&scratch.queued_rows[head]),
                       load(&scratch.queued_starts[head]));
    }
    // The last few rows stay in registers, as a load from stores so recent would stall.
    const auto used =
        Lanes(_mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(tail - head)), __m256i(kLane)));
    const Lanes rows = load(&scratch.queued_rows[head]), starts = load(&scratch.queued_starts[head]);
    Lanes bits = load(&scratch.queued_bits[head]) & used;
    for (bits &= bits - 1; any(bits); bits &= bits - 1) tail = enqueue(scratch, tail, bits, rows, starts);

    // The lanes past the end get a place that is safe to look up.
    store(&scratch.queued_bits[tail], splat(1));
    store(&scratch.queued_rows[tail], splat(31));
    return tail;
}

template <bool Shaded>
Quad* emit(const FaceJob& job, SliceScratch& scratch, Quad* out) {
    const std::size_t count = list_quads(job.slices, scratch);
    const int axis = axis_of(job.face);
    const Lanes layer_shift = splat(5 * axis), u_shift = splat(5 * u_axis(axis)),
                v_shift = splat(5 * v_axis(axis));
    const Lanes face = splat(index_of(job.face) << QuadBits::kFaceShift);
    const ShadePlane* shade = Shaded ? &(*job.shade)[1 + sign_of(job.face)] : nullptr;
    const auto* descents = reinterpret_cast<const BitRow*>(&scratch.descents);

    // Each step leaves its results in memory, where the next can take single lanes with plain loads.
    constexpr std::size_t kBatch = 256;
    alignas(32) BitRow shapes[kBatch], to_tops[kBatch], offsets[kBatch], more_rows[kBatch];
    for (std::size_t first = 0; first < count; first += kBatch) {
        const std::size_t size = std::min(kBatch, count - first);
        for (std::size_t i = 0; i < size; i += kLanes) {
            const Lanes bits = load(&scratch.queued_bits[first + i]),
                        rows = load(&scratch.queued_rows[first + i]);
            const Lanes up_to_end = bits ^ (bits - 1);
            const Lanes layer = rows >> 5, v = rows & 31, u = single_bit_number(bits & up_to_end);
            const Lanes first_u = top_bit_number(load(&scratch.queued_starts[first + i]) & up_to_end);
            store(&shapes[i], layer << layer_shift | first_u << u_shift | v << v_shift | face |
                                  (u - first_u) << QuadBits::kWidthShift);
            store(&to_tops[i], u ^ 31);
            if constexpr (Shaded) store(&offsets[i], shade_offset(layer, u, v));
        }
        for (std::size_t i = 0; i < size; i += kLanes) {
#pragma GCC unroll 8
            for (std::size_t quad = i; quad < i + kLanes; ++quad)
                more_rows[quad] = count_descents(descents + scratch.queued_rows[first + quad], to_tops[quad]);
        }
        for (std::size_t i = 0; i < size; i += kLanes) {
            const Lanes shape = load(&shapes[i]) | load(&more_rows[i]) << QuadBits::kHeightShift;
            Lanes shading{};
            if constexpr (Shaded)
                shading = occlusion_at(shade, &offsets[i], load(&to_tops[i]) ^ 31)
                          << QuadBits::kOcclusionShift;
            store(out + first + i, zip<0>(shape, shading, LaneNumbers()));
            store(out + first + i + kLanes / 2, zip<1>(shape, shading, LaneNumbers()));
        }
    }
    return out + count;
}

}  // namespace

const SliceKernels kSliceKernels{find_live, find_rim, prepare_shade, mesh_face, mesh_lit_face};

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
