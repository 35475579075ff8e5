// Masks with AVX2: one comparison and one "move mask" give a row of 32 cells.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/simd/mask_kernels.hpp"
#include "voxatlas/simd/x86.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kLanes = 8;
#include "voxatlas/simd/lanes.inl"

BitRow equal_bytes(Lanes a, Lanes b) {
    return _mm256_movemask_epi8(_mm256_cmpeq_epi8(__m256i(a), __m256i(b)));
}

// exchange_layers_and_rows, with the loads doing the slow moves between the halves of a register.
void z_layout_to_y(const BitVolume& in, BitVolume& out) {
    for (int z = 0; z < 32; z += 8) {
        for (int y = 0; y < 32; y += 4) {
            __m256i rows[4];
            for (int i = 0; i < 4; ++i) {
                rows[i] = _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(&in[z + 4 + i][y]),
                                              reinterpret_cast<const __m128i*>(&in[z + i][y]));
            }
            const __m256i low01 = _mm256_unpacklo_epi32(rows[0], rows[1]);
            const __m256i low23 = _mm256_unpacklo_epi32(rows[2], rows[3]);
            const __m256i high01 = _mm256_unpackhi_epi32(rows[0], rows[1]);
            const __m256i high23 = _mm256_unpackhi_epi32(rows[2], rows[3]);
            store(&out[y][z], Lanes(_mm256_unpacklo_epi64(low01, low23)));
            store(&out[y + 1][z], Lanes(_mm256_unpackhi_epi64(low01, low23)));
            store(&out[y + 2][z], Lanes(_mm256_unpacklo_epi64(high01, high23)));
            store(&out[y + 3][z], Lanes(_mm256_unpackhi_epi64(high01, high23)));
        }
    }
}

void derive_layouts(CellMask& mask) {
    z_layout_to_y(mask[2], mask[1]);
    exchange_layers_and_bits(mask[1], mask[0]);
}

void select(const std::uint8_t* indices, std::uint8_t first, std::uint8_t last, CellMask& out) {
    const __m256i lowest = _mm256_set1_epi8(static_cast<char>(first));
    const __m256i highest = _mm256_set1_epi8(static_cast<char>(last));
    for (int z = 0; z < 32; ++z) {
#pragma GCC unroll 8
        for (int y = 0; y < 32; ++y) {
            const Lanes cells = load(indices + z * 1024 + y * 32);
            out[2][z][y] =
                equal_bytes(cells, Lanes(_mm256_min_epu8(_mm256_max_epu8(__m256i(cells), lowest), highest)));
        }
    }
    derive_layouts(out);
}

void compare(const std::uint8_t* indices, BitRow z_layers, BitRow y_layers, SameMasks& out) {
    for (; z_layers != 0; z_layers &= z_layers - 1) {
        const int z = std::countr_zero(z_layers), z_step = z < 31 ? 1024 : 0;
#pragma GCC unroll 8
        for (int first = 0; first < 32; first += 4) {
            if ((y_layers >> first & 15) == 0) continue;
#pragma GCC unroll 4
            for (int y = first; y < first + 4; ++y) {
                const std::uint8_t* row = indices + z * 1024 + y * 32;
                const Lanes cells = load(row);
                out[0][2][z][y] = equal_bytes(cells, load(row + 1));
                out[1][2][z][y] = equal_bytes(cells, load(row + 32));
                out[2][2][z][y] = equal_bytes(cells, load(row + z_step));
            }
        }
    }
    for (CellMask& mask : out) derive_layouts(mask);
}

}  // namespace

const MaskKernels<std::uint8_t> kMaskKernels{select, compare, copy_from_y};

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
