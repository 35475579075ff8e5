// Masks with no instruction of any one CPU. Without a "move mask" instruction, bits are cheapest to
// collect across rows: eight rows of comparisons, each kept in its own bit, give one byte for each x.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/simd/mask_kernels.hpp"

namespace voxatlas::detail::portable {
namespace {

constexpr int kLanes = 4;
#include "voxatlas/simd/lanes.inl"

using ByteLanes = std::uint8_t __attribute__((vector_size(16)));
using HalfLanes = std::uint16_t __attribute__((vector_size(16)));
static_assert(std::endian::native == std::endian::little, "bytes are joined into rows lowest first");

ByteLanes load_bytes(const std::uint8_t* from) { return ByteLanes(load(from)); }

void store_as_rows(const ByteLanes (&bytes)[4], BitRow* rows) {
    const auto low = [](ByteLanes a, ByteLanes b) {
        return HalfLanes(
            __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    };
    const auto high = [](ByteLanes a, ByteLanes b) {
        return HalfLanes(
            __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
    };
    const auto store_eight = [](BitRow* to, HalfLanes a, HalfLanes b) {
        store(to, Lanes(__builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11)));
        store(to + 4, Lanes(__builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15)));
    };
    store_eight(rows, low(bytes[0], bytes[1]), low(bytes[2], bytes[3]));
    store_eight(rows + 8, high(bytes[0], bytes[1]), high(bytes[2], bytes[3]));
}

// Sets bit y of `rows[x]` where `test` passes; it takes the address of 16 cells of the layer.
// Values of y outside `y_layers` may be left out.
template <class Test>
void test_layer(const std::uint8_t* layer, BitRow y_layers, BitSlice& rows, Test test) {
    for (int x = 0; x < 32; x += 16) {
        ByteLanes bytes[4] = {};
#pragma GCC unroll 4
        for (int byte = 0; byte < 4; ++byte) {
            if ((y_layers >> 8 * byte & 255) == 0) continue;
#pragma GCC unroll 8
            for (int y = 8 * byte + 7; y >= 8 * byte; --y)
                bytes[byte] += bytes[byte] - ByteLanes(test(layer + y * 32 + x));
        }
        store_as_rows(bytes, &rows[x]);
    }
}

// The same a cell at a time, for the rare chunk with 16-bit indices.
template <class Test>
void test_layer(const std::uint16_t* layer, BitRow y_layers, BitSlice& rows, Test test) {
    rows = {};
    for (; y_layers != 0; y_layers &= y_layers - 1) {
        const int y = std::countr_zero(y_layers);
        for (int x = 0; x < 32; ++x) rows[x] |= BitRow{test(layer + y * 32 + x)} << y;
    }
}

ByteLanes cells_at(const std::uint8_t* from) { return load_bytes(from); }
std::uint16_t cells_at(const std::uint16_t* from) { return *from; }

// `mask[2]` holds [z][x] on the way in.
void derive_layouts(CellMask& mask) {
    exchange_layers_and_rows(mask[2], mask[0]);
    exchange_layers_and_bits(mask[0], mask[1]);
    exchange_layers_and_rows(mask[1], mask[2]);
}

template <class Index>
void select(const Index* indices, Index first, Index last, CellMask& out) {
    const Index span = last - first;
    for (int z = 0; z < 32; ++z) {
        test_layer(indices + z * 1024, ~BitRow{0}, out[2][z], [=](const Index* at) {
            const decltype(cells_at(at)) past_first = cells_at(at) - first;
            return past_first <= span;
        });
    }
    derive_layouts(out);
}

template <class Index>
void compare(const Index* indices, BitRow z_layers, BitRow y_layers, SameMasks& out) {
    for (; z_layers != 0; z_layers &= z_layers - 1) {
        const int z = std::countr_zero(z_layers);
        const std::array steps{1, 32, z < 31 ? 1024 : 0};
        for (int axis = 0; axis < 3; ++axis) {
            test_layer(indices + z * 1024, y_layers, out[axis][2][z],
                       [step = steps[axis]](const Index* at) { return cells_at(at) == cells_at(at + step); });
        }
    }
    for (CellMask& mask : out) derive_layouts(mask);
}

}  // namespace

const MaskKernels<std::uint8_t> kMaskKernels{select, compare, copy_from_y};
const MaskKernels<std::uint16_t> kWideMaskKernels{select, compare, copy_from_y};

}  // namespace voxatlas::detail::portable
