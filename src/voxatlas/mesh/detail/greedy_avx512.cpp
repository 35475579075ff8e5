// The greedy mesher's inner loops with AVX-512. A slice fits in two registers, so byte compression
// lists its quads, and two-register permutes stand in for gathers, 16 quads at a time.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/core/detail/x86.hpp"
#include "voxatlas/mesh/detail/slice_kernels.hpp"

VOXATLAS_BEGIN_AVX512
namespace voxatlas::detail::avx512 {
namespace {

constexpr int kLanes = 16;
#include "voxatlas/world/detail/lanes.inl"
// After lanes.inl.
#include "voxatlas/mesh/detail/merge.inl"

constexpr Lanes kLane{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

struct ByteTables {
    alignas(64) std::array<std::uint8_t, 256> counting;
    std::array<std::uint8_t, 64> rows_to_squares;  ///< Gathers each 8 x 8 square of bits into 64 bits.
    std::array<std::uint8_t, 128> squares_to_rows;
};

constexpr ByteTables byte_tables() {
    ByteTables tables{};
    for (int i = 0; i < 256; ++i) tables.counting[i] = i;
    for (int i = 0; i < 64; ++i) tables.rows_to_squares[i] = (i & 32) + 4 * (7 - i % 8) + i / 8 % 4;
    for (int i = 0; i < 128; ++i) tables.squares_to_rows[i] = 32 * (i % 4) + i / 4;
    return tables;
}
constexpr ByteTables kTables = byte_tables();

BitRow nonzero_lanes(Lanes rows) { return _mm512_test_epi32_mask(__m512i(rows), __m512i(rows)); }

bool any(Lanes rows) { return nonzero_lanes(rows) != 0; }

// GFNI multiplies 8 x 8 bit matrices; with the identity as its first operand, it transposes the second.
[[gnu::always_inline]] inline void store_transposed(Lanes (&rows)[kVectors], BitSlice& out) {
    const __m512i identity = _mm512_set1_epi64(static_cast<std::int64_t>(0x8040201008040201));
    __m512i squares[kVectors];
    for (int i = 0; i < kVectors; ++i) {
        const __m512i gathered =
            _mm512_permutexvar_epi8(__m512i(load(&kTables.rows_to_squares)), __m512i(rows[i]));
        squares[i] = _mm512_gf2p8affine_epi64_epi8(identity, gathered, 0);
    }
    for (int i = 0; i < kVectors; ++i) {
        const auto order = __m512i(load(&kTables.squares_to_rows[64 * i]));
        store(&out[i * kLanes], Lanes(_mm512_permutex2var_epi8(squares[0], order, squares[1])));
    }
}

Lanes leading_zeros(Lanes bits) { return Lanes(_mm512_lzcnt_epi32(__m512i(bits))); }

Lanes look_up(const BitRow* slice, Lanes row) {
    return Lanes(
        _mm512_permutex2var_epi32(__m512i(load(slice)), __m512i(row), __m512i(load(slice + kLanes))));
}

/// A slice's quads, as the low byte of each one's bit number.
struct QuadList {
    alignas(64) std::array<std::uint8_t, 1024 + 64> low_bytes;
    std::array<BitRow, 4> counts;  ///< Of the quads in the first 8, 16, 24 and 32 rows.
};

[[gnu::always_inline]] inline void list_quads(const BitSlice& ends, QuadList& list) {
    BitRow count = 0;
#pragma GCC unroll 16
    for (int pair = 0; pair < 16; ++pair) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &ends[2 * pair], sizeof bits);
        const auto numbers = __m512i(load(&kTables.counting[64 * (pair % 4)]));
        store(&list.low_bytes[count], Lanes(_mm512_mask_compress_epi8(numbers, bits, numbers)));
        count += std::popcount(bits);
        list.counts[pair / 4] = count;
    }
}

/// Cells u - 1 to u + 1 of row v + dv, in the lowest bits.
[[gnu::always_inline]] inline Lanes three_cells(const ShadePlane& shade, Lanes u, Lanes v, int dv) {
    const int first = ShadePlane::kFirstRow + dv;
    return (u > 15 ? look_up(&shade.after[first], v) : look_up(&shade.before[first], v)) >>
           (u > 15 ? u - 2 : u);
}

[[gnu::always_inline]] inline Lanes edge_occlusion(Lanes outer_row, Lanes own_row) {
    constexpr std::uint64_t kLowBytes = 0x1111111111111111;
    const auto index = __m512i((outer_row & 7) | own_row << 3);
    return Lanes(_mm512_maskz_permutexvar_epi8(kLowBytes, index, __m512i(load(&kEdgeOcclusion))));
}

template <bool Shaded>
[[gnu::always_inline]] inline Quad* emit_slice(const FaceJob& job, int layer, const SliceScratch& scratch,
                                               const QuadList& list, Quad* out) {
    const int axis = axis_of(job.face);
    const Lanes fixed = splat(layer << 5 * axis | index_of(job.face) << Quad::kFaceShift);
    const Lanes u_shift = splat(5 * u_axis(axis)), v_shift = splat(5 * v_axis(axis));
    const std::array<BitRow, 4> counts = list.counts;
    for (BitRow done = 0; done < counts[3]; done += kLanes) {
        const auto low_bytes = Lanes(
            _mm512_cvtepu8_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&list.low_bytes[done]))));
        const Lanes u = low_bytes & 31;
        Lanes v = low_bytes >> 5;
        for (int quarter = 0; quarter < 3; ++quarter) v = kLane + done >= counts[quarter] ? v + 8 : v;

        const Lanes more_cells = leading_zeros(look_up(scratch.run_starts[layer].data(), v) << (31 - u));
        const Lanes descent = look_up(scratch.descents[layer].data(), u) >> v;
        const Lanes more_rows = 31 - leading_zeros(~descent & (descent + 1));
        const Lanes shape = fixed | (u - more_cells) << u_shift | v << v_shift |
                            more_cells << Quad::kWidthShift | more_rows << Quad::kHeightShift;
        Lanes shading{};
        if constexpr (Shaded) {
            const ShadePlane& shade = (*job.shade)[layer + 1 + sign_of(job.face)];
            const Lanes own_row = three_cells(shade, u, v, 0);
            shading = edge_occlusion(three_cells(shade, u, v, -1), own_row) << Quad::kOcclusionShift |
                      edge_occlusion(three_cells(shade, u, v, 1), own_row) << (Quad::kOcclusionShift + 4);
        }
        store(out + done, zip<0>(shape, shading, LaneNumbers()));
        store(out + done + kLanes / 2, zip<1>(shape, shading, LaneNumbers()));
    }
    return out + counts[3];
}

template <bool Shaded>
Quad* emit(const FaceJob& job, SliceScratch& scratch, Quad* out) {
    // Listing a batch before reading it gives the overlapping stores time to land.
    constexpr int kBatch = 8;
    for (BitRow slices = job.slices; slices != 0;) {
        QuadList lists[kBatch];
        int layers[kBatch];
        int count = 0;
        for (; slices != 0 && count < kBatch; slices &= slices - 1, ++count) {
            layers[count] = std::countr_zero(slices);
            list_quads(scratch.quad_ends[layers[count]], lists[count]);
        }
        for (int i = 0; i < count; ++i) out = emit_slice<Shaded>(job, layers[i], scratch, lists[i], out);
    }
    return out;
}

}  // namespace

const SliceKernels kSliceKernels{find_live, prepare_shade, mesh_face};

}  // namespace voxatlas::detail::avx512
VOXATLAS_END_TARGET
