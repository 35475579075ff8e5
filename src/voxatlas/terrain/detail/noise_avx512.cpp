// Noise at 16 places at a time, with AVX-512.

#include <algorithm>
#include <cstring>
#include <utility>

#include "voxatlas/simd/x86.hpp"
#include "voxatlas/terrain/detail/landscape.hpp"

VOXATLAS_BEGIN_AVX512
namespace voxatlas::detail::avx512 {
namespace {

constexpr int kLanes = 16;
#include "voxatlas/terrain/detail/noise.inl"

}  // namespace

const NoiseKernels kNoiseKernels = kKernels;

}  // namespace voxatlas::detail::avx512
VOXATLAS_END_TARGET
