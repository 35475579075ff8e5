// Noise at 4 places at a time, in the compiler's generic vectors.

#include <algorithm>
#include <cstring>
#include <utility>

#include "voxatlas/terrain/detail/landscape.hpp"

namespace voxatlas::detail::portable {
namespace {

constexpr int kLanes = 4;
#include "voxatlas/terrain/detail/noise.inl"

}  // namespace

const NoiseKernels kNoiseKernels = kKernels;

}  // namespace voxatlas::detail::portable
