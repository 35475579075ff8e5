#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/simd/cell_mask.hpp"
#include "voxatlas/simd/isa.hpp"

namespace voxatlas::detail {

/// For each axis: the cells that hold the same block as the next cell along it.
/// Undefined for the last cell of a line.
using SameMasks = std::array<CellMask, 3>;

/// Comparing reads this far past a chunk's last index.
inline constexpr int kIndexPadding = 64;

/// Turns a chunk's palette indices into bit masks.
template <class Index>
struct MaskKernels {
    /// Marks the cells whose index is from `first` to `last`, inclusive.
    void (*select)(const Index* indices, Index first, Index last, CellMask& out);
    /// Only the cells whose z and y both have their bit set are defined afterwards.
    void (*compare)(const Index* indices, BitRow z_layers, BitRow y_layers, SameMasks& out);
    /// Makes the layouts of the x and z axes from that of the y axis.
    void (*copy_from_y)(CellMask& mask);
};

namespace portable {
extern const MaskKernels<std::uint8_t> kMaskKernels;
extern const MaskKernels<std::uint16_t> kWideMaskKernels;
}  // namespace portable
namespace avx2 {
extern const MaskKernels<std::uint8_t> kMaskKernels;
}
namespace avx512 {
extern const MaskKernels<std::uint8_t> kMaskKernels;
}

inline const MaskKernels<std::uint8_t>& mask_kernels(Isa isa) {
    require_supported(isa);
#if defined(__x86_64__)
    if (isa == Isa::avx512) return avx512::kMaskKernels;
    if (isa == Isa::avx2) return avx2::kMaskKernels;
#endif
    return portable::kMaskKernels;
}

}  // namespace voxatlas::detail
