#include "voxatlas/terrain/detail/noise.hpp"

#include <cassert>
#include <cmath>

namespace voxatlas::detail {
namespace {

std::uint32_t scramble(std::uint32_t bits) {
    bits = (bits ^ bits >> 16) * kScrambleFirst;
    bits = (bits ^ bits >> 15) * kScrambleSecond;
    return bits ^ bits >> 16;
}

// Perlin's quintic interpolation curve.
float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

// One component of a gradient, from -1 to 1.
float gradient_component(std::uint32_t hash, int axis) {
    return static_cast<float>((hash >> (kGradientBits * axis)) & kGradientMask) * (2.0F / kGradientMask) - 1;
}

glm::ivec2 octave_shift(int octave) { return glm::ivec2(kOctaveShiftX, kOctaveShiftY) * octave; }

NoiseKey noise_key(std::uint64_t seed, int stream) {
    const std::uint32_t bits =
        scramble(scramble(scramble(stream + 1) + static_cast<std::uint32_t>(seed)) + (seed >> 32));
    // The offset is three overlapping 12-bit fields of the hash.
    constexpr std::uint32_t kOffsetMask = 0xFFF;
    return {bits, glm::ivec3(bits & kOffsetMask, (bits >> 10) & kOffsetMask, bits >> 20)};
}

}  // namespace

Noise::Noise(std::uint64_t seed, int stream) : key_(noise_key(seed, stream)) {}

std::uint32_t Noise::hash(glm::ivec3 position) const {
    const glm::uvec3 bits(position);
    return scramble(key_.bits + bits.x * kHashX + bits.y * kHashY + bits.z * kHashZ);
}

float Noise::at(glm::ivec2 position, int scale) const {
    position += glm::ivec2(key_.offset);
    const glm::ivec2 cell = position >> scale;
    const glm::vec2 inner =
        glm::vec2(position & ((1 << scale) - 1)) * (1.0F / static_cast<float>(1 << scale));
    const auto corner = [&](int dx, int dy) {
        const std::uint32_t gradient = hash({cell.x + dx, scale, cell.y + dy});
        return gradient_component(gradient, 0) * (inner.x - static_cast<float>(dx)) +
               gradient_component(gradient, 1) * (inner.y - static_cast<float>(dy));
    };
    const float across = fade(inner.x);
    return kNoiseGain * blend(blend(corner(0, 0), corner(1, 0), across),
                              blend(corner(0, 1), corner(1, 1), across), fade(inner.y));
}

float Noise::at(glm::ivec3 position, int scale) const {
    position += key_.offset;
    const glm::ivec3 cell = position >> scale;
    const glm::vec3 inner =
        glm::vec3(position & ((1 << scale) - 1)) * (1.0F / static_cast<float>(1 << scale));
    const auto corner = [&](glm::ivec3 step) {
        const std::uint32_t gradient = hash(cell + step);
        const glm::vec3 away = inner - glm::vec3(step);
        return gradient_component(gradient, 0) * away.x + gradient_component(gradient, 1) * away.y +
               gradient_component(gradient, 2) * away.z;
    };
    const auto edge = [&](int dy, int dz) {
        return blend(corner({0, dy, dz}), corner({1, dy, dz}), fade(inner.x));
    };
    const auto side = [&](int dz) { return blend(edge(0, dz), edge(1, dz), fade(inner.y)); };
    return kNoiseGain * blend(side(0), side(1), fade(inner.z));
}

float Noise::fractal(glm::ivec2 position, int scale, int octaves) const {
    float sum = 0;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave, strength *= 0.5F) {
        sum += strength * at(position + octave_shift(octave), scale - octave);
    }
    return sum;
}

float Noise::ridges(glm::ivec2 position, int scale, int octaves) const {
    float sum = 0;
    float strength = 0.55F;
    for (int octave = 0; octave < octaves; ++octave) {
        const float crest = 1 - std::abs(at(position + octave_shift(octave), scale - octave));
        sum += strength * crest * crest;
        strength *= 0.25F + 0.3F * crest * crest;  // Valleys stay smooth while the crests get rough.
    }
    return sum;
}

void Noise::at(std::span<const glm::ivec2> positions, int scale, std::span<float> out) const {
    assert(out.size() == positions.size());
    noise_kernels(default_isa()).at_2d(key_, positions, scale, out.data());
}

void Noise::at(std::span<const glm::ivec3> positions, int scale, std::span<float> out) const {
    assert(out.size() == positions.size());
    noise_kernels(default_isa()).at_3d(key_, positions, scale, out.data());
}

void Noise::fractal(std::span<const glm::ivec2> positions, int scale, int octaves,
                    std::span<float> out) const {
    assert(out.size() == positions.size());
    noise_kernels(default_isa()).fractal(key_, positions, scale, octaves, out.data());
}

void Noise::ridges(std::span<const glm::ivec2> positions, int scale, int octaves,
                   std::span<float> out) const {
    assert(out.size() == positions.size());
    noise_kernels(default_isa()).ridges(key_, positions, scale, octaves, out.data());
}

int PositionRng::next_below(int limit) {
    constexpr std::uint32_t kGoldenRatioStep = 0x9E3779B9U;  // 2^32 divided by the golden ratio.
    state_ += kGoldenRatioStep;
    return static_cast<int>(scramble(state_) % static_cast<std::uint32_t>(limit));
}

}  // namespace voxatlas::detail
