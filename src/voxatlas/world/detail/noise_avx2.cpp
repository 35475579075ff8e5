// Noise at 8 places at a time, with AVX2.

#include <algorithm>
#include <cstring>
#include <utility>

#include "voxatlas/core/detail/x86.hpp"
#include "voxatlas/world/detail/landscape.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kLanes = 8;
#include "voxatlas/world/detail/noise.inl"

}  // namespace

const NoiseKernels kNoiseKernels = kKernels;

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
