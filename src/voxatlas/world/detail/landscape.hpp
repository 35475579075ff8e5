#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "voxatlas/world/detail/noise.hpp"

namespace voxatlas::detail {

inline constexpr int kSeaLevel = 64;  ///< The lowest y above the water.
inline constexpr int kTerrainHeight = 256;

/// The terrain as a map: what each x and z is like, before any block is placed.
class Landscape {
public:
    explicit Landscape(std::uint64_t seed);

    /// The lowest y above the ground.
    [[nodiscard]] int height(glm::ivec2 at) const;
    /// From 0 on open plains to 1 in deep forest.
    [[nodiscard]] float woodedness(glm::ivec2 at) const;
    /// From about -1 to 1 in small patches, which roughens the snow line and other borders.
    [[nodiscard]] float patchiness(glm::ivec2 at) const { return patches_.fractal(at, 4, 2); }
    [[nodiscard]] bool has_birches(glm::ivec2 at) const { return patches_.at(at, 7) > 0.25F; }
    /// Whether caves may break the surface.
    [[nodiscard]] bool has_cave_mouths(glm::ivec2 at) const { return patches_.at(at, 6) > 0.42F; }

private:
    Noise continents_, hills_, ranges_, peaks_, rivers_, forests_, patches_;
};

}  // namespace voxatlas::detail
