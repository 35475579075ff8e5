// The greedy mesher's inner loops with AVX-512. A slice fits in two registers, so byte compression
// lists its quads, and two-register permutes stand in for gathers, 16 quads at a time.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/mesh/detail/slice_kernels.hpp"
#include "voxatlas/simd/x86.hpp"

VOXATLAS_BEGIN_AVX512
namespace voxatlas::detail::avx512 {
namespace {

constexpr int kLanes = 16;
#include "voxatlas/simd/lanes.inl"
// After lanes.inl.
#include "voxatlas/mesh/detail/merge.inl"
// After merge.inl.
#include "voxatlas/mesh/detail/lit_faces.inl"

struct ByteTables {
    alignas(64) std::array<std::uint8_t, 128> counting;
    std::array<std::uint8_t, 64> eighths;
    std::array<std::uint8_t, 64> rows_to_squares;  ///< Gathers each 8 x 8 square of bits into 64 bits.
    std::array<std::uint8_t, 128> squares_to_rows;
};

constexpr ByteTables byte_tables() {
    ByteTables tables{};
    for (int i = 0; i < 128; ++i) tables.counting[i] = i;
    for (int i = 0; i < 64; ++i) tables.eighths[i] = i / 8;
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

[[gnu::always_inline]] inline void store_descents(Lanes (&rows)[kVectors], BitSlice& out) {
    store_transposed(rows, out);
}

Lanes leading_zeros(Lanes bits) { return Lanes(_mm512_lzcnt_epi32(__m512i(bits))); }

Lanes look_up(const BitRow* slice, Lanes row) {
    return Lanes(
        _mm512_permutex2var_epi32(__m512i(load(slice)), __m512i(row), __m512i(load(slice + kLanes))));
}

constexpr int kBatch = 16;

/// The quads of up to kBatch slices. Most of a slice's 128 bytes hold none, so they are listed in two steps:
/// first the bytes that are not 0, and then their bits.
struct QuadList {
    alignas(64) std::array<std::uint8_t, kBatch * 128 + 64> bytes, byte_numbers;
    alignas(64) std::array<std::uint8_t, kBatch * 1024 + 64> u, v;
    std::array<BitRow, kBatch * 16 + 1> quads_before;  ///< For each group of 8 bytes.
};

/// Stores the chosen bytes one after another, and anything in the rest of 64.
[[gnu::always_inline]] inline void store_chosen(std::uint8_t* to, std::uint64_t chosen, __m512i bytes) {
    store(to, Lanes(_mm512_mask_compress_epi8(bytes, chosen, bytes)));
}

[[gnu::always_inline]] inline BitRow list_bytes(const BitSlice& ends, BitRow count, QuadList& list) {
#pragma GCC unroll 2
    for (int i = 0; i < kVectors; ++i) {
        const auto bytes = __m512i(load(&ends[i * kLanes]));
        const std::uint64_t chosen = _mm512_test_epi8_mask(bytes, bytes);
        store_chosen(&list.bytes[count], chosen, bytes);
        store_chosen(&list.byte_numbers[count], chosen, __m512i(load(&kTables.counting[64 * i])));
        count += std::popcount(chosen);
    }
    return count;
}

[[gnu::always_inline]] inline std::uint64_t eight_bytes(const std::uint8_t* from) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

[[gnu::always_inline]] inline void list_bits(BitRow byte_count, QuadList& list) {
    const Lanes bit_numbers = load(&kTables.counting) & 0x07070707;
    BitRow count = 0;
    for (BitRow first = 0; first <= byte_count; first += 8) {
        const std::uint64_t bits = eight_bytes(&list.bytes[first]);
        const auto numbers = Lanes(_mm512_permutexvar_epi8(
            __m512i(load(&kTables.eighths)),
            _mm512_set1_epi64(static_cast<std::int64_t>(eight_bytes(&list.byte_numbers[first])))));
        store_chosen(&list.u[count], bits, __m512i((numbers << 3 & 0x18181818) | bit_numbers));
        store_chosen(&list.v[count], bits, __m512i(numbers >> 2 & 0x1F1F1F1F));
        list.quads_before[first / 8] = count;
        count += std::popcount(bits);
    }
}

[[gnu::always_inline]] inline BitRow quads_in_bytes(const QuadList& list, BitRow byte_count) {
    const std::uint64_t group = eight_bytes(&list.bytes[byte_count & ~7U]);
    return list.quads_before[byte_count / 8] +
           std::popcount(group & ((std::uint64_t{1} << byte_count % 8 * 8) - 1));
}

[[gnu::always_inline]] inline Lanes load_widened(const std::uint8_t* from) {
    return Lanes(_mm512_cvtepu8_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from))));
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

/// A turn makes 16 quads of one slice. It is the number of its first quad, times 32, plus the layer.
using Turns = std::array<BitRow, std::size_t{kBatch} * 1024 / kLanes + kLanes>;

/// Appends the turns for the quads from `first` up to `end`, and returns the new count.
[[gnu::always_inline]] inline BitRow add_turns(BitRow layer, BitRow first, BitRow end, BitRow count,
                                               Turns& turns) {
    const BitRow wanted = (end - first + kLanes - 1) / kLanes;
    BitRow added = 0;
    do {
        store(&turns[count + added], ((lane_numbers(LaneNumbers()) + added) * kLanes + first) << 5 | layer);
        added += kLanes;
    } while (added < wanted);
    return count + wanted;
}

/// One loop serves all slices, as the CPU cannot predict the end of a loop over each.
template <bool Shaded>
[[gnu::always_inline]] inline void take_turns(const FaceJob& job, const SliceScratch& scratch,
                                              const QuadList& list, const Turns& turns, BitRow count,
                                              Quad* out) {
    const int axis = axis_of(job.face);
    const Lanes face = splat(index_of(job.face) << QuadBits::kFaceShift);
    const Lanes layer_shift = splat(5 * axis), u_shift = splat(5 * u_axis(axis)),
                v_shift = splat(5 * v_axis(axis));
    const ShadePlane* planes = Shaded ? &(*job.shade)[1 + sign_of(job.face)] : nullptr;
    for (BitRow turn = 0; turn < count; ++turn) {
        const BitRow done = turns[turn] >> 5, layer = turns[turn] & 31;
        const Lanes u = load_widened(&list.u[done]), v = load_widened(&list.v[done]);
        const Lanes fixed = (splat(turns[turn]) & 31) << layer_shift | face;
        const Lanes more_cells = leading_zeros(look_up(scratch.run_starts[layer].data(), v) << (31 - u));
        const Lanes descent = look_up(scratch.descents[layer].data(), u) >> v;
        const Lanes more_rows = 31 - leading_zeros(~descent & (descent + 1));
        const Lanes shape = fixed | (u - more_cells) << u_shift | v << v_shift |
                            more_cells << QuadBits::kWidthShift | more_rows << QuadBits::kHeightShift;
        Lanes shading{};
        if constexpr (Shaded) {
            const ShadePlane& shade = planes[layer];
            const Lanes own_row = three_cells(shade, u, v, 0);
            shading = edge_occlusion(three_cells(shade, u, v, -1), own_row) << QuadBits::kOcclusionShift |
                      edge_occlusion(three_cells(shade, u, v, 1), own_row) << (QuadBits::kOcclusionShift + 4);
        }
        store(out + done, zip<0>(shape, shading, LaneNumbers()));
        store(out + done + kLanes / 2, zip<1>(shape, shading, LaneNumbers()));
    }
}

template <bool Shaded>
Quad* emit(const FaceJob& job, SliceScratch& scratch, Quad* out) {
    QuadList list;
    Turns turns;
    for (BitRow slices = job.slices; slices != 0;) {
        int layers[kBatch];
        BitRow byte_ends[kBatch], byte_count = 0;
        int count = 0;
        for (; slices != 0 && count < kBatch; slices &= slices - 1, ++count) {
            layers[count] = std::countr_zero(slices);
            byte_ends[count] = byte_count = list_bytes(scratch.quad_ends[layers[count]], byte_count, list);
        }
        list_bits(byte_count, list);
        BitRow done = 0, turn_count = 0;
        for (int i = 0; i < count; ++i) {
            const BitRow end = quads_in_bytes(list, byte_ends[i]);
            turn_count = add_turns(layers[i], done, end, turn_count, turns);
            done = end;
        }
        take_turns<Shaded>(job, scratch, list, turns, turn_count, out);
        out += done;
    }
    return out;
}

}  // namespace

const SliceKernels kSliceKernels{find_live, find_rim, prepare_shade, mesh_face, mesh_lit_face};

}  // namespace voxatlas::detail::avx512
VOXATLAS_END_TARGET
