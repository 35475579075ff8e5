// Noise at 8 places at a time, with AVX2.

#include <algorithm>
#include <cstring>
#include <utility>

#include "voxatlas/simd/x86.hpp"
#include "voxatlas/terrain/detail/landscape.hpp"

VOXATLAS_BEGIN_AVX2
namespace voxatlas::detail::avx2 {
namespace {

constexpr int kLanes = 8;
#include "voxatlas/terrain/detail/noise.inl"

}  // namespace

const NoiseKernels kNoiseKernels = kKernels;

}  // namespace voxatlas::detail::avx2
VOXATLAS_END_TARGET
