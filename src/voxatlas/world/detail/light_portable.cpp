// The inner loops of LightField with no instruction of any one CPU.

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "voxatlas/world/detail/light_kernels.hpp"

namespace voxatlas::detail::portable {
namespace {

constexpr int kLanes = 4;
#include "voxatlas/simd/lanes.inl"
// After lanes.inl.
#include "voxatlas/world/detail/light_flood.inl"
// After light_flood.inl.
#include "voxatlas/world/detail/light_cells.inl"

}  // namespace

const LightKernels kLightKernels{flood_light, read_chunk};

}  // namespace voxatlas::detail::portable
