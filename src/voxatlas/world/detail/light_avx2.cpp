// The inner loops of LightField with AVX2.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/simd/x86.hpp"
#include "voxatlas/world/detail/light_kernels.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kLanes = 8;
#include "voxatlas/simd/lanes.inl"
// After lanes.inl.
#include "voxatlas/world/detail/light_flood.inl"
// After light_flood.inl.
#include "voxatlas/world/detail/light_cells.inl"

}  // namespace

const LightKernels kLightKernels{flood_light, read_chunk};

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
