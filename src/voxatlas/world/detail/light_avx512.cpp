// The inner loops of LightField with AVX-512.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/simd/x86.hpp"
#include "voxatlas/world/detail/light_kernels.hpp"

VOXATLAS_BEGIN_AVX512
namespace voxatlas::detail::avx512 {
namespace {

constexpr int kLanes = 16;
#include "voxatlas/simd/lanes.inl"
// After lanes.inl.
#include "voxatlas/world/detail/light_flood.inl"
// After light_flood.inl.
#include "voxatlas/world/detail/light_cells.inl"

}  // namespace

const LightKernels kLightKernels{flood_light, read_chunk};

}  // namespace voxatlas::detail::avx512
VOXATLAS_END_TARGET
