// Masks with AVX-512: one comparison gives two rows of 32 cells.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/simd/mask_kernels.hpp"
#include "voxatlas/simd/x86.hpp"

VOXATLAS_BEGIN_AVX512
namespace voxatlas::detail::avx512 {
namespace {

constexpr int kLanes = 16;
#include "voxatlas/simd/lanes.inl"

void store_two_rows(BitRow* rows, std::uint64_t bits) { std::memcpy(rows, &bits, sizeof bits); }

void derive_layouts(CellMask& mask) {
    exchange_layers_and_rows(mask[2], mask[1]);
    exchange_layers_and_bits(mask[1], mask[0]);
}

void select(const std::uint8_t* indices, std::uint8_t first, std::uint8_t last, CellMask& out) {
    const __m512i lowest = _mm512_set1_epi8(static_cast<char>(first));
    const __m512i span = _mm512_set1_epi8(static_cast<char>(last - first));
    for (int z = 0; z < 32; ++z) {
#pragma GCC unroll 16
        for (int y = 0; y < 32; y += 2) {
            const __m512i past_first = _mm512_sub_epi8(__m512i(load(indices + z * 1024 + y * 32)), lowest);
            store_two_rows(&out[2][z][y], _mm512_cmpge_epu8_mask(span, past_first));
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
            for (int y = first; y < first + 4; y += 2) {
                const std::uint8_t* rows = indices + z * 1024 + y * 32;
                const auto cells = __m512i(load(rows));
                store_two_rows(&out[0][2][z][y], _mm512_cmpeq_epi8_mask(cells, __m512i(load(rows + 1))));
                store_two_rows(&out[1][2][z][y], _mm512_cmpeq_epi8_mask(cells, __m512i(load(rows + 32))));
                store_two_rows(&out[2][2][z][y], _mm512_cmpeq_epi8_mask(cells, __m512i(load(rows + z_step))));
            }
        }
    }
    for (CellMask& mask : out) derive_layouts(mask);
}

}  // namespace

const MaskKernels<std::uint8_t> kMaskKernels{select, compare, copy_from_y};

}  // namespace voxatlas::detail::avx512
VOXATLAS_END_TARGET
