#include "voxatlas/world/detail/landscape.hpp"

#include <algorithm>
#include <cmath>

namespace voxatlas::detail {
namespace {

constexpr float kTreeLine = 103;
constexpr float kSnowLine = 111;

}  // namespace

Landscape::Landscape(std::uint64_t seed)
    : continents_(seed, 0),
      hills_(seed, 1),
      ranges_(seed, 2),
      peaks_(seed, 3),
      rivers_(seed, 4),
      forests_(seed, 5),
      patches_(seed, 6),
      climates_(seed, 7),
      crags_(seed, 8) {}

int Landscape::height(glm::ivec2 at) const {
    const float inland = continents_.fractal(at, 9, 5) + 0.2F;
    const float rolling = hills_.fractal(at, 7, 4);

    // A shelf, a beach that hardly rises, and then hills.
    float rise = 1.2F + 20 * std::clamp(inland, -0.25F, 0.08F) - 22 * ramp(-0.08F, -0.6F, inland);
    rise += ramp(0.1F, 0.7F, inland) * (4 + 8 * rolling) + 2.5F * rolling;

    const float range = ramp(0.0F, 0.55F, ranges_.at(at, 9)) * ramp(-0.05F, 0.5F, inland);
    if (range > 0) {
        const float peak = peaks_.ridges(at + glm::ivec2(static_cast<int>(24 * rolling), 0), 8, 5);
        rise += range * (2 + 76 * peak * peak * peak + 7 * peak * peaks_.fractal(at, 5, 3));
    }

    // Ledges of rock gather a slope's rise into one place, and leave the rest of it level.
    const float ledge = ramp(0.2F, 0.3F, crags_.fractal(at, 6, 3));
    rise += 5 * ledge * ramp(4, 14, rise);

    const float valley = ramp(0.16F, 0.0F, std::abs(rivers_.fractal(at, 9, 4))) * ramp(0.35F, 0.0F, range);
    rise = blend(rise, std::min(rise, -3.0F), valley);
    return std::clamp(kSeaLevel + static_cast<int>(std::floor(rise)), 8, kTerrainHeight - 16);
}

Ground Landscape::ground(glm::ivec2 at) const {
    return ground(at, height(at),
                  {height({at.x - 1, at.y}), height({at.x + 1, at.y}), height({at.x, at.y - 1}),
                   height({at.x, at.y + 1})});
}

Ground Landscape::ground(glm::ivec2 at, int here, const std::array<int, 4>& beside) const {
    const auto [lowest, highest] = std::minmax({beside[0], beside[1], beside[2], beside[3]});
    const float patch = patches_.fractal(at, 4, 2);  // Roughens every border.
    const float altitude = static_cast<float>(here) + 9 * patch;
    const float steepness = static_cast<float>(highest - lowest) + 0.8F * patch;

    // Caves keep well clear of the water, which would stand in them as a wall.
    const bool cave_mouth = lowest > kSeaLevel + 2 && patches_.at(at, 6) > 0.42F;
    const auto of = [&, ceiling = cave_mouth ? here : std::min(here, lowest) - 5](Cover cover) {
        return Ground{here, cover, ceiling};
    };

    if (here < kSeaLevel - 7)
        return of(patch > 0.45F ? Cover::clay : patch < -0.2F ? Cover::gravel : Cover::sand);
    if (here <= kSeaLevel) return of(Cover::sand);
    if (altitude > kSnowLine) return of(steepness > 6.2F ? Cover::stone : Cover::snow);
    if (altitude > kTreeLine || steepness > 2.9F) return of(patch > 0.25F ? Cover::andesite : Cover::stone);

    const float dryness = climate(at) + 0.06F * patch;
    if (dryness > kDesertClimate) return of(Cover::sand);
    // The brown sides of grass would stripe a hillside; moss is green all round.
    const bool hillside = here > lowest && altitude + 5 * steepness > kSeaLevel + 9;
    if (!hillside) return of(Cover::grass);
    return of(dryness < 0.5F ? Cover::moss : steepness > 1.8F ? Cover::stone : Cover::grass);
}

float Landscape::climate(glm::ivec2 at) const {
    return std::clamp(1.5F * climates_.fractal(at, 10, 2), -1.0F, 1.0F);
}

float Landscape::woodedness(glm::ivec2 at, int height) const {
    const float foothills = ramp(kSeaLevel + 2, kSeaLevel + 14, static_cast<float>(height));
    return ramp(-0.15F, 0.4F, forests_.fractal(at, 7, 3) + 0.5F * foothills) *
           blend(1, 0.15F, ramp(0.25F, 0.5F, climate(at)));
}

}  // namespace voxatlas::detail
