// Palette indices with AVX2. A byte shuffle looks up 32 cells in a table of 16 entries, and gives 0 for a
// cell whose top bit is set.

#include <algorithm>
#include <bit>

#include "voxatlas/simd/index_kernels.hpp"
#include "voxatlas/simd/x86.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kRow = 32;

__m256i load(const void* from) { return _mm256_loadu_si256(static_cast<const __m256i*>(from)); }

void store(void* to, __m256i value) { _mm256_storeu_si256(static_cast<__m256i*>(to), value); }

__m256i load_table(const std::uint8_t* entries) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(entries)));
}

std::uint16_t least_of(__m256i ids) {
    const __m128i halves = _mm_min_epu16(_mm256_castsi256_si128(ids), _mm256_extracti128_si256(ids, 1));
    return static_cast<std::uint16_t>(_mm_cvtsi128_si32(_mm_minpos_epu16(halves)));
}

IdRange narrow(const std::uint16_t* ids, std::uint8_t* bytes) {
    __m256i lowest = load(ids);
    __m256i highest = lowest;
#pragma GCC unroll 2
    for (int row = 0; row < kIndexCount; row += kRow) {
        const __m256i first = load(ids + row);
        const __m256i second = load(ids + row + kRow / 2);
        lowest = _mm256_min_epu16(lowest, _mm256_min_epu16(first, second));
        highest = _mm256_max_epu16(highest, _mm256_max_epu16(first, second));
        // Packing leaves the quarters in the order 0, 2, 1, 3.
        store(bytes + row, _mm256_permute4x64_epi64(_mm256_packus_epi16(first, second), 0b11'01'10'00));
    }
    return {least_of(lowest), static_cast<std::uint16_t>(~least_of(~highest))};
}

ByteTable find_used(const std::uint8_t* bytes) {
    ByteTable used{};
    // The same as bits. A value's top bit chooses the half, its low four the byte, and the rest the bit.
    std::array<std::uint8_t, 32> seen{};
    const __m256i single_bits = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201));
    __m256i seen_low = _mm256_setzero_si256();
    __m256i seen_high = seen_low;
    for (int row = 0; row < kIndexCount;) {
        const __m256i cells = load(bytes + row);
        const __m256i found = _mm256_shuffle_epi8(seen_low, cells) |
                              _mm256_shuffle_epi8(seen_high, cells ^ _mm256_set1_epi8(-128));
        const __m256i bit =
            _mm256_shuffle_epi8(single_bits, _mm256_srli_epi16(cells, 4) & _mm256_set1_epi8(7));
        if (_mm256_testc_si256(found, bit) != 0) [[likely]] {
            row += kRow;
            continue;
        }
        const unsigned fresh = _mm256_movemask_epi8(_mm256_cmpeq_epi8(found & bit, _mm256_setzero_si256()));
        const int value = bytes[row + std::countr_zero(fresh)];
        used[value] = 1;
        seen[value / 128 * 16 + value % 16] |= 1 << (value / 16 % 8);
        seen_low = load_table(&seen[0]);
        seen_high = load_table(&seen[16]);
    }
    return used;
}

void translate(const std::uint8_t* bytes, const ByteTable& table, int highest, std::uint8_t* out) {
    constexpr int kRowsAtOnce = 8;
    for (int row = 0; row < kIndexCount; row += kRowsAtOnce * kRow) {
        __m256i found[kRowsAtOnce] = {};
        for (int first = 0; first <= highest; first += 16) {
            const __m256i entries = load_table(&table[first]);
            const __m256i part = _mm256_set1_epi8(static_cast<char>(first));
#pragma GCC unroll 8
            for (int i = 0; i < kRowsAtOnce; ++i) {
                // The sum sets the top bit of each cell that belongs to another part of the table.
                const __m256i cells = load(bytes + row + i * kRow) ^ part;
                found[i] |= _mm256_shuffle_epi8(entries, _mm256_adds_epu8(cells, _mm256_set1_epi8(0x70)));
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < kRowsAtOnce; ++i) store(out + row + i * kRow, found[i]);
    }
}

}  // namespace

const IndexKernels kIndexKernels{narrow, find_used, translate};

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
