#include "voxatlas/world/detail/landscape.hpp"

#include <algorithm>
#include <cmath>

namespace voxatlas::detail {

Landscape::Landscape(std::uint64_t seed)
    : continents_(seed, 0),
      hills_(seed, 1),
      ranges_(seed, 2),
      peaks_(seed, 3),
      rivers_(seed, 4),
      forests_(seed, 5),
      patches_(seed, 6) {}

int Landscape::height(glm::ivec2 at) const {
    const float inland = continents_.fractal(at, 9, 5) + 0.2F;
    const float rolling = hills_.fractal(at, 7, 4);

    // A shelf, a beach that hardly rises, and then hills.
    float rise = 0.6F + 20 * std::clamp(inland, -0.25F, 0.15F) - 22 * ramp(-0.08F, -0.6F, inland);
    rise += ramp(0.05F, 0.5F, inland) * (9 + 13 * rolling) + 1.5F * rolling;

    const float range = ramp(-0.2F, 0.6F, ranges_.at(at, 9)) * ramp(-0.05F, 0.65F, inland);
    if (range > 0) {
        const float peak = peaks_.ridges(at + glm::ivec2(static_cast<int>(24 * rolling), 0), 8, 6);
        rise += range * (6 + 118 * peak * peak + 7 * peak * peaks_.fractal(at, 5, 3));
    }

    const float valley = ramp(0.16F, 0.0F, std::abs(rivers_.fractal(at, 9, 4))) * ramp(0.35F, 0.0F, range);
    rise = blend(rise, std::min(rise, -3.0F), valley);
    return std::clamp(kSeaLevel + static_cast<int>(std::floor(rise)), 8, kTerrainHeight - 16);
}

float Landscape::woodedness(glm::ivec2 at) const { return ramp(-0.1F, 0.3F, forests_.fractal(at, 8, 3)); }

}  // namespace voxatlas::detail
