#include "voxatlas/terrain/detail/landscape.hpp"

#include <algorithm>
#include <cassert>

namespace voxatlas::detail {
namespace {

constexpr float kTreeLine = 103;
constexpr float kSnowLine = 111;

constexpr int kClimateScale = 10;
constexpr int kClimateOctaves = 2;
constexpr std::size_t kSurfaceBatch = 64;

float climate_of(float noise) { return std::clamp(1.5F * noise, -1.0F, 1.0F); }

}  // namespace

/// What decides the cover, apart from heights, at up to kSurfaceBatch places.
class Landscape::Surface {
public:
    Surface(const Landscape& land, std::span<const glm::ivec2> places) {
        land.patches_.fractal(places, 4, 2, std::span(patch_).first(places.size()));
        land.patches_.at(places, 6, std::span(openness_).first(places.size()));
        land.climates_.fractal(places, kClimateScale, kClimateOctaves,
                               std::span(climate_).first(places.size()));
    }

    [[nodiscard]] Ground ground(std::size_t place, int here, const std::array<int, 4>& beside) const;

private:
    std::array<float, kSurfaceBatch> patch_, openness_, climate_;
};

Ground Landscape::Surface::ground(std::size_t place, int here, const std::array<int, 4>& beside) const {
    const int lowest = std::min(std::min(beside[0], beside[1]), std::min(beside[2], beside[3]));
    const int highest = std::max(std::max(beside[0], beside[1]), std::max(beside[2], beside[3]));
    const float patch = patch_[place];  // Roughens every border.
    const float altitude = static_cast<float>(here) + 9 * patch;
    const float steepness = static_cast<float>(highest - lowest) + 0.8F * patch;

    // Caves open only well above the sea: water does not flow, and would stand in them as a wall.
    const bool cave_mouth = lowest > kSeaLevel + 2 && openness_[place] > 0.42F;
    const int cave_ceiling = cave_mouth ? here : std::min(here, lowest) - 5;
    const auto covered_by = [&](Cover cover) { return Ground{here, cover, cave_ceiling}; };

    if (here < kSeaLevel - 7)
        return covered_by(patch > 0.45F ? Cover::clay : patch < -0.2F ? Cover::gravel : Cover::sand);
    if (here <= kSeaLevel) return covered_by(Cover::sand);
    if (altitude > kSnowLine) return covered_by(steepness > 6.2F ? Cover::stone : Cover::snow);
    if (altitude > kTreeLine || steepness > 2.9F)
        return covered_by(patch > 0.25F ? Cover::andesite : Cover::stone);

    const float dryness = climate_of(climate_[place]) + 0.06F * patch;
    if (dryness > kDesertClimate) return covered_by(Cover::sand);
    // The brown sides of grass would stripe a hillside; moss is green all round.
    const bool hillside = here > lowest && altitude + 5 * steepness > kSeaLevel + 9;
    if (!hillside) return covered_by(Cover::grass);
    return covered_by(dryness < 0.5F ? Cover::moss : steepness > 1.8F ? Cover::stone : Cover::grass);
}

Landscape::Landscape(std::uint64_t seed)
    : relief_{.continents = Noise(seed, 0).key(),
              .hills = Noise(seed, 1).key(),
              .ranges = Noise(seed, 2).key(),
              .peaks = Noise(seed, 3).key(),
              .rivers = Noise(seed, 4).key(),
              .crags = Noise(seed, 8).key()},
      forests_(seed, 5),
      patches_(seed, 6),
      climates_(seed, 7) {}

int Landscape::height(glm::ivec2 at) const {
    int result = 0;
    heights({&at, 1}, {&result, 1});
    return result;
}

Ground Landscape::ground(glm::ivec2 at) const {
    Ground result{};
    grounds({&at, 1}, {&result, 1});
    return result;
}

Ground Landscape::ground(glm::ivec2 at, int here, const std::array<int, 4>& beside) const {
    return Surface(*this, {&at, 1}).ground(0, here, beside);
}

void Landscape::heights(std::span<const glm::ivec2> places, std::span<int> out) const {
    assert(out.size() == places.size());
    noise_kernels(default_isa()).heights(relief_, places, out.data());
}

void Landscape::grounds(std::span<const glm::ivec2> places, std::span<Ground> out) const {
    assert(out.size() == places.size());
    constexpr std::array<glm::ivec2, 5> kCross{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    std::array<glm::ivec2, kCross.size() * kSurfaceBatch> crosses;
    std::array<int, crosses.size()> levels;
    for (std::size_t first = 0; first < places.size(); first += kSurfaceBatch) {
        const auto batch = places.subspan(first, std::min(kSurfaceBatch, places.size() - first));
        std::size_t count = 0;
        for (const glm::ivec2 place : batch) {
            for (const glm::ivec2 step : kCross) crosses[count++] = place + step;
        }
        heights(std::span(crosses).first(count), std::span(levels).first(count));
        const Surface surface(*this, batch);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const int* level = &levels[kCross.size() * i];
            out[first + i] = surface.ground(i, level[0], {level[1], level[2], level[3], level[4]});
        }
    }
}

void Landscape::grounds(glm::ivec2 first, const std::array<const int*, 3>& rows,
                        std::span<Ground> out) const {
    std::array<glm::ivec2, kSurfaceBatch> places;
    for (std::size_t start = 0; start < out.size(); start += kSurfaceBatch) {
        const std::size_t count = std::min(kSurfaceBatch, out.size() - start);
        for (std::size_t i = 0; i < count; ++i) places[i] = first + glm::ivec2(start + i, 0);
        const Surface surface(*this, std::span(places).first(count));
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t x = start + i + 1;  // The rows start one place before the line.
            out[start + i] =
                surface.ground(i, rows[1][x], {rows[1][x - 1], rows[1][x + 1], rows[0][x], rows[2][x]});
        }
    }
}

float Landscape::climate(glm::ivec2 at) const {
    return climate_of(climates_.fractal(at, kClimateScale, kClimateOctaves));
}

float Landscape::tree_density(glm::ivec2 at, int height) const {
    const float foothills = ramp(kSeaLevel + 2, kSeaLevel + 14, static_cast<float>(height));
    return ramp(-0.15F, 0.4F, forests_.fractal(at, 7, 3) + 0.5F * foothills) *
           blend(1, 0.15F, ramp(0.25F, 0.5F, climate(at)));
}

}  // namespace voxatlas::detail
