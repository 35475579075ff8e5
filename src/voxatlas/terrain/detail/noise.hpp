#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "voxatlas/terrain/detail/noise_kernels.hpp"

namespace voxatlas::detail {

/// Gradient noise (Perlin, "Improving Noise", 2002) at whole-block positions.
///
/// Lattice cells are found in integers, so it is as fine at 2^29 as at 0, and it uses only + and * on
/// floats, so it is the same on every machine. Values lie within about -1 to 1. Periods are 2^`scale`.
class Noise {
public:
    /// Each `stream` of one seed is independent.
    Noise(std::uint64_t seed, int stream);

    [[nodiscard]] std::uint32_t hash(glm::ivec3 position) const;
    [[nodiscard]] float at(glm::ivec2 position, int scale) const;
    [[nodiscard]] float at(glm::ivec3 position, int scale) const;

    /// Octaves of half the period and half the strength each.
    [[nodiscard]] float fractal(glm::ivec2 position, int scale, int octaves) const;
    /// From 0 to 1, with sharp crests.
    [[nodiscard]] float ridges(glm::ivec2 position, int scale, int octaves) const;

    /// The same at many positions, several times as fast. `out` has one value for each.
    void at(std::span<const glm::ivec2> positions, int scale, std::span<float> out) const;
    void at(std::span<const glm::ivec3> positions, int scale, std::span<float> out) const;
    void fractal(std::span<const glm::ivec2> positions, int scale, int octaves, std::span<float> out) const;
    void ridges(std::span<const glm::ivec2> positions, int scale, int octaves, std::span<float> out) const;

    [[nodiscard]] const NoiseKey& key() const { return key_; }

private:
    NoiseKey key_;
};

/// A random number generator that is seeded by a position. Two draws must not be arguments of one call, or
/// operands of one operator: compilers differ on which they evaluate first.
class PositionRng {
public:
    PositionRng(const Noise& noise, glm::ivec3 position) : state_(noise.hash(position)) {}

    /// From 0 to `limit` - 1.
    int next_below(int limit);
    /// True with this probability.
    bool chance(float probability) {
        constexpr int kSteps = 4096;
        return static_cast<float>(next_below(kSteps)) < kSteps * probability;
    }

private:
    std::uint32_t state_;
};

/// Smoothstep: 0 at `from`, 1 at `to`, and smooth between.
constexpr float ramp(float from, float to, float value) {
    const float linear = (value - from) / (to - from);
    const float t = linear < 0 ? 0 : linear > 1 ? 1 : linear;
    return t * t * (3 - 2 * t);
}

constexpr float blend(float a, float b, float t) { return a + (b - a) * t; }

}  // namespace voxatlas::detail
