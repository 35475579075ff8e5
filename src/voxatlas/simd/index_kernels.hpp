#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/simd/isa.hpp"

namespace voxatlas::detail {

/// The cells of a chunk.
inline constexpr int kIndexCount = 32 * 32 * 32;

/// One entry for each value of a byte.
using ByteTable = std::array<std::uint8_t, 256>;

struct IdRange {
    std::uint16_t lowest;
    std::uint16_t highest;

    bool operator==(const IdRange&) const = default;
};

/// Turns a chunk's ids into palette indices. Each pointer is to kIndexCount values.
struct IndexKernels {
    /// Copies ids to bytes, which are of use only if the highest fits in one.
    IdRange (*narrow)(const std::uint16_t* ids, std::uint8_t* bytes);
    /// 1 for each value that occurs, and 0 for the others.
    ByteTable (*find_used)(const std::uint8_t* bytes);
    /// Looks each byte up in `table`. None is above `highest`.
    void (*translate)(const std::uint8_t* bytes, const ByteTable& table, int highest, std::uint8_t* out);
};

namespace portable {
extern const IndexKernels kIndexKernels;
}
namespace avx2 {
extern const IndexKernels kIndexKernels;
}

/// AVX-512 takes the AVX2 form.
inline const IndexKernels& index_kernels(Isa isa) {
    require_supported(isa);
#if defined(__x86_64__)
    if (isa != Isa::portable) return avx2::kIndexKernels;
#endif
    return portable::kIndexKernels;
}

}  // namespace voxatlas::detail
