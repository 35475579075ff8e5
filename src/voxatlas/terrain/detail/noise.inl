// Gradient noise and the height of the land, with one place in each lane of a vector.
//
// Every lane does the float operations of noise.cpp in the same order, so the results have the same bits.
// Included like lanes.inl, after defining kLanes. Needs <algorithm>, <cstring>, <utility> and landscape.hpp.

using Floats = float __attribute__((vector_size(kLanes * 4)));
using Ints = std::int32_t __attribute__((vector_size(kLanes * 4)));
using Words = std::uint32_t __attribute__((vector_size(kLanes * 4)));
using LaneNumbers = std::make_integer_sequence<int, kLanes>;

struct Places2 {
    Words x, y;
};
struct Places3 {
    Words x, y, z;
};

[[gnu::always_inline]] inline Floats splat(float value) { return Floats{} + value; }
[[gnu::always_inline]] inline Floats to_floats(Ints values) {
    return __builtin_convertvector(values, Floats);
}
[[gnu::always_inline]] inline Ints truncate(Floats values) { return __builtin_convertvector(values, Ints); }
[[gnu::always_inline]] inline Floats magnitude(Floats values) {
    constexpr std::uint32_t kAllButSignBit = 0x7FFFFFFFU;
    return Floats(Words(values) & kAllButSignBit);
}
[[gnu::always_inline]] inline Floats least(Floats a, Floats b) { return b < a ? b : a; }
[[gnu::always_inline]] inline Floats clamp(Floats values, float low, float high) {
    return least(values < low ? splat(low) : values, splat(high));
}
[[gnu::always_inline]] inline Floats mix(Floats a, Floats b, Floats t) { return a + (b - a) * t; }

/// ramp() in each lane.
[[gnu::always_inline]] inline Floats ramps(float from, float to, Floats values) {
    const Floats t = clamp((values - from) / (to - from), 0, 1);
    return t * t * (3.0F - 2.0F * t);
}

[[gnu::always_inline]] inline bool any_nonzero(Floats values) {
    std::uint64_t pairs[kLanes / 2];
    std::uint64_t bits = 0;
    std::memcpy(pairs, &values, sizeof pairs);
    for (const std::uint64_t pair : pairs) bits |= pair;
    return bits != 0;
}

[[gnu::always_inline]] inline Words scramble(Words bits) {
    bits = (bits ^ bits >> 16) * kScrambleFirst;
    bits = (bits ^ bits >> 15) * kScrambleSecond;
    return bits ^ bits >> 16;
}

[[gnu::always_inline]] inline Floats gradient_component(Words hash, int axis) {
    return to_floats(Ints((hash >> (kGradientBits * axis)) & kGradientMask)) * (2.0F / kGradientMask) - 1.0F;
}

/// Where places lie in the lattice, along one axis.
struct LatticeAxis {
    Words hash;   ///< The axis's term in the hash of the cell's lower corner.
    Floats near;  ///< From the lower corner, in cells.
    Floats far;   ///< From the upper corner.
    Floats fade;
};

[[gnu::always_inline]] inline LatticeAxis locate(Words places, int offset, int scale,
                                                 std::uint32_t multiplier) {
    const auto moved = Ints(places + static_cast<std::uint32_t>(offset));
    const Floats t = to_floats(moved & ((1 << scale) - 1)) * (1.0F / static_cast<float>(1 << scale));
    const Floats fade = t * t * t * (t * (t * 6.0F - 15.0F) + 10.0F);
    return {Words(moved >> scale) * multiplier, t, t - 1.0F, fade};
}

[[gnu::always_inline]] inline Floats edge(Words hash, const LatticeAxis& x, Floats y) {
    const Words low = scramble(hash);
    const Words high = scramble(hash + kHashX);
    return mix(gradient_component(low, 0) * x.near + gradient_component(low, 1) * y,
               gradient_component(high, 0) * x.far + gradient_component(high, 1) * y, x.fade);
}

[[gnu::always_inline]] inline Floats edge(Words hash, const LatticeAxis& x, Floats y, Floats z) {
    const Words low = scramble(hash);
    const Words high = scramble(hash + kHashX);
    return mix(
        gradient_component(low, 0) * x.near + gradient_component(low, 1) * y + gradient_component(low, 2) * z,
        gradient_component(high, 0) * x.far + gradient_component(high, 1) * y +
            gradient_component(high, 2) * z,
        x.fade);
}

[[gnu::always_inline]] inline Floats side(Words hash, const LatticeAxis& x, const LatticeAxis& y, Floats z) {
    return mix(edge(hash, x, y.near, z), edge(hash + kHashY, x, y.far, z), y.fade);
}

[[gnu::always_inline]] inline Floats noise(const NoiseKey& key, const Places2& at, int scale,
                                           int octave = 0) {
    scale -= octave;
    const LatticeAxis x = locate(at.x, key.offset.x + kOctaveShiftX * octave, scale, kHashX);
    const LatticeAxis y = locate(at.y, key.offset.y + kOctaveShiftY * octave, scale, kHashZ);
    const Words hash = x.hash + y.hash + (key.bits + static_cast<std::uint32_t>(scale) * kHashY);
    return kNoiseGain * mix(edge(hash, x, y.near), edge(hash + kHashZ, x, y.far), y.fade);
}

[[gnu::always_inline]] inline Floats noise(const NoiseKey& key, const Places3& at, int scale) {
    const LatticeAxis x = locate(at.x, key.offset.x, scale, kHashX);
    const LatticeAxis y = locate(at.y, key.offset.y, scale, kHashY);
    const LatticeAxis z = locate(at.z, key.offset.z, scale, kHashZ);
    const Words hash = x.hash + y.hash + z.hash + key.bits;
    return kNoiseGain * mix(side(hash, x, y, z.near), side(hash + kHashZ, x, y, z.far), z.fade);
}

Floats fractal(const NoiseKey& key, const Places2& at, int scale, int octaves) {
    Floats sum{};
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave, strength *= 0.5F)
        sum += strength * noise(key, at, scale, octave);
    return sum;
}

Floats ridges(const NoiseKey& key, const Places2& at, int scale, int octaves) {
    Floats sum{};
    Floats strength = splat(0.55F);
    for (int octave = 0; octave < octaves; ++octave) {
        const Floats crest = 1.0F - magnitude(noise(key, at, scale, octave));
        sum += strength * crest * crest;
        strength *= 0.25F + 0.3F * crest * crest;
    }
    return sum;
}

/// A term is skipped only where its weight is 0 in every lane, so no place depends on those beside it.
Ints height(const ReliefKeys& keys, const Places2& at) {
    const Floats inland = fractal(keys.continents, at, 9, 5) + 0.2F;
    const Floats rolling = fractal(keys.hills, at, 7, 4);
    const Floats uplift = noise(keys.ranges, at, 9);
    const Floats river = magnitude(fractal(keys.rivers, at, 9, 4));

    // From the sea inland: the continental shelf, a nearly flat beach, and then hills.
    Floats rise = 1.2F + 20.0F * clamp(inland, -0.25F, 0.08F) - 22.0F * ramps(-0.08F, -0.6F, inland);
    rise += ramps(0.1F, 0.7F, inland) * (4.0F + 8.0F * rolling) + 2.5F * rolling;

    const Floats range = ramps(0.0F, 0.55F, uplift) * ramps(-0.05F, 0.5F, inland);
    if (any_nonzero(range)) {
        const Floats peak = ridges(keys.peaks, {at.x + Words(truncate(24.0F * rolling)), at.y}, 8, 5);
        rise += range * (2.0F + 76.0F * peak * peak * peak + 7.0F * peak * fractal(keys.peaks, at, 5, 3));
    }

    // Ledges of rock gather a slope's rise into one place, and leave the rest of it level.
    const Floats upland = ramps(4, 14, rise);
    if (any_nonzero(upland)) rise += 5.0F * ramps(0.2F, 0.3F, fractal(keys.crags, at, 6, 3)) * upland;

    const Floats valley = ramps(0.16F, 0.0F, river) * ramps(0.35F, 0.0F, range);
    rise = mix(rise, least(rise, splat(-3)), valley);

    rise = clamp(rise, 8 - kSeaLevel, kTerrainHeight - 16 - kSeaLevel);
    const Ints whole = truncate(rise);
    return kSeaLevel + whole + (rise < to_floats(whole));  // A true comparison is -1, which rounds down.
}

template <int... Lane>
[[gnu::always_inline]] inline Places2 deinterleave(const Words (&in)[2],
                                                   std::integer_sequence<int, Lane...> /*lanes*/) {
    return {__builtin_shufflevector(in[0], in[1], (2 * Lane)...),
            __builtin_shufflevector(in[0], in[1], (2 * Lane + 1)...)};
}

template <int First, int... Lane>
[[gnu::always_inline]] inline Words every_third(const Words (&in)[3],
                                                std::integer_sequence<int, Lane...> /*lanes*/) {
    const Words early = __builtin_shufflevector(in[0], in[1], ((3 * Lane + First) % (2 * kLanes))...);
    return __builtin_shufflevector(early, in[2],
                                   (3 * Lane + First < 2 * kLanes ? Lane : 3 * Lane + First - kLanes)...);
}

[[gnu::always_inline]] inline Places3 deinterleave(const Words (&in)[3], LaneNumbers lanes) {
    return {every_third<0>(in, lanes), every_third<1>(in, lanes), every_third<2>(in, lanes)};
}

/// The places from `first` on. Lanes past the end repeat the last one.
template <class Place>
[[gnu::always_inline]] inline auto load_places(std::span<const Place> places, std::size_t first) {
    Place padded[kLanes];
    const Place* from = places.data() + first;
    if (first + kLanes > places.size()) {
        for (int lane = 0; lane < kLanes; ++lane)
            padded[lane] = places[std::min(first + lane, places.size() - 1)];
        from = padded;
    }
    Words words[sizeof(Place) / 4];
    for (std::size_t i = 0; i < std::size(words); ++i)
        std::memcpy(&words[i], reinterpret_cast<const char*>(from) + i * sizeof(Words), sizeof(Words));
    return deinterleave(words, LaneNumbers());
}

/// Writes no more than `capacity` values.
template <class Vector>
[[gnu::always_inline]] inline void store_values(void* to, std::size_t capacity, Vector values) {
    if (capacity >= kLanes) {
        std::memcpy(to, &values, sizeof values);
    } else {
        std::memcpy(to, &values, capacity * 4);
    }
}

template <class Place>
void noise_of_all(const NoiseKey& key, std::span<const Place> places, int scale, float* out) {
    for (std::size_t i = 0; i < places.size(); i += kLanes)
        store_values(out + i, places.size() - i, noise(key, load_places(places, i), scale));
}

template <Floats (*Sum)(const NoiseKey&, const Places2&, int, int)>
void octaves_of_all(const NoiseKey& key, NoiseKernels::Places places, int scale, int octaves, float* out) {
    for (std::size_t i = 0; i < places.size(); i += kLanes)
        store_values(out + i, places.size() - i, Sum(key, load_places(places, i), scale, octaves));
}

void heights_of_all(const ReliefKeys& keys, NoiseKernels::Places places, int* out) {
    for (std::size_t i = 0; i < places.size(); i += kLanes)
        store_values(out + i, places.size() - i, height(keys, load_places(places, i)));
}

constexpr NoiseKernels kKernels{noise_of_all<glm::ivec2>, noise_of_all<glm::ivec3>, octaves_of_all<fractal>,
                                octaves_of_all<ridges>, heights_of_all};
