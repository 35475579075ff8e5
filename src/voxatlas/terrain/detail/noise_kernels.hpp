#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "voxatlas/simd/isa.hpp"

namespace voxatlas::detail {

/// What sets one stream of noise apart from the others.
struct NoiseKey {
    std::uint32_t bits;
    glm::ivec3 offset;  ///< Gradient noise is 0 on its lattice; this keeps streams from sharing one.
};

/// The streams that shape the ground.
struct ReliefKeys {
    NoiseKey continents, hills, ranges, peaks, rivers, crags;
};

/// A lattice point's hash starts from its x, y and z times these.
inline constexpr std::uint32_t kHashX = 0x9E3779B1U;
inline constexpr std::uint32_t kHashY = 0x85EBCA77U;
inline constexpr std::uint32_t kHashZ = 0xC2B2AE3DU;

/// The two multipliers of scramble(), the xorshift-multiply hash that mixes that sum.
inline constexpr std::uint32_t kScrambleFirst = 0x7FEB352DU;
inline constexpr std::uint32_t kScrambleSecond = 0x846CA68BU;

/// Each component of a gradient takes this many bits of the hash.
inline constexpr int kGradientBits = 10;
inline constexpr std::uint32_t kGradientMask = (1U << kGradientBits) - 1;

/// Stretches the noise to about -1 to 1.
inline constexpr float kNoiseGain = 1.6F;
/// Each octave is moved this far from the one before.
inline constexpr int kOctaveShiftX = 7919, kOctaveShiftY = 4483;

/// Noise at many places at once. Each writes one value a place, with the bits that Noise gives for it.
struct NoiseKernels {
    using Places = std::span<const glm::ivec2>;

    void (*at_2d)(const NoiseKey& key, Places places, int scale, float* out);
    void (*at_3d)(const NoiseKey& key, std::span<const glm::ivec3> places, int scale, float* out);
    void (*fractal)(const NoiseKey& key, Places places, int scale, int octaves, float* out);
    void (*ridges)(const NoiseKey& key, Places places, int scale, int octaves, float* out);
    /// The lowest y above the ground.
    void (*heights)(const ReliefKeys& keys, Places places, int* out);
};

namespace portable {
extern const NoiseKernels kNoiseKernels;
}
namespace avx2 {
extern const NoiseKernels kNoiseKernels;
}
namespace avx512 {
extern const NoiseKernels kNoiseKernels;
}

inline const NoiseKernels& noise_kernels(Isa isa) {
    require_supported(isa);
#if defined(__x86_64__)
    if (isa == Isa::avx512) return avx512::kNoiseKernels;
    if (isa == Isa::avx2) return avx2::kNoiseKernels;
#endif
    return portable::kNoiseKernels;
}

}  // namespace voxatlas::detail
