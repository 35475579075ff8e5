#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>

#include "voxatlas/terrain/detail/noise.hpp"

namespace voxatlas::detail {

inline constexpr int kSeaLevel = 64;  ///< The lowest y above the water.
inline constexpr int kTerrainHeight = 256;
inline constexpr float kDesertClimate = 0.72F;  ///< Lowland that is drier than this is sand.

enum class Cover : std::uint8_t { grass, moss, sand, gravel, clay, stone, andesite, snow };
inline constexpr int kCovers = 8;

/// The ground at one x and z.
struct Ground {
    int height;  ///< The lowest y above it.
    Cover cover;
    int cave_ceiling;  ///< Caves stay under this y.

    [[nodiscard]] bool fertile() const { return cover == Cover::grass || cover == Cover::moss; }
};

/// The terrain as a map: what each x and z is like, before any block is placed.
class Landscape {
public:
    explicit Landscape(std::uint64_t seed);

    /// The lowest y above the ground.
    [[nodiscard]] int height(glm::ivec2 at) const;
    [[nodiscard]] Ground ground(glm::ivec2 at) const;
    /// The same, from the heights there and on its four sides.
    [[nodiscard]] Ground ground(glm::ivec2 at, int here, const std::array<int, 4>& beside) const;

    /// height() and ground() at many places, in any order; far faster than one by one. `out` has one value
    /// for each place.
    void heights(std::span<const glm::ivec2> places, std::span<int> out) const;
    void grounds(std::span<const glm::ivec2> places, std::span<Ground> out) const;
    /// ground() along a line of x that starts at `first`. Faster still, as neighbours share their heights:
    /// `rows` holds them for z - 1, z and z + 1, each from one place before the line to one after it.
    void grounds(glm::ivec2 first, const std::array<const int*, 3>& rows, std::span<Ground> out) const;

    /// From -1, cold, to 1, dry.
    [[nodiscard]] float climate(glm::ivec2 at) const;
    /// From 0 on open plains to 1 in deep forest, for ground of this `height`.
    [[nodiscard]] float tree_density(glm::ivec2 at, int height) const;

private:
    class Surface;

    ReliefKeys relief_;
    Noise forests_, patches_, climates_;
};

}  // namespace voxatlas::detail
