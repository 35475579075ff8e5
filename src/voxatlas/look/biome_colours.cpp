#include "voxatlas/look/biome_colours.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/gtc/type_precision.hpp>

#include "voxatlas/blocks/biome_table.hpp"

namespace voxatlas {
namespace {

// A ratio of 1 is the level 128.
constexpr double kPaintedWaterUnit = 128;
// The whole of the game's range makes a jungle garish in our lighter textures.
constexpr double kShareOfBiomeShift = 0.75;

/// A tint that follows the climate, with its colours at the three extremes.
struct ClimateTint {
    const char* name;
    glm::dvec3 cold;
    glm::dvec3 hot_and_dry;
    glm::dvec3 hot_and_wet;
};

constexpr ClimateTint kGrassTint{"grass", {128, 180, 151}, {191, 183, 85}, {71, 205, 51}};
constexpr ClimateTint kFoliageTint{"foliage", {96, 161, 123}, {174, 164, 42}, {26, 191, 0}};
constexpr ClimateTint kDryFoliageTint{"dry_foliage", {143, 122, 90}, {163, 128, 70}, {163, 95, 70}};

glm::dvec3 levels_of(Rgba colour) { return {colour.r, colour.g, colour.b}; }

Rgba colour_of_levels(glm::dvec3 levels) {
    const glm::u8vec3 rounded(glm::clamp(levels, 0.0, 255.0) + 0.5);
    return {rounded.r, rounded.g, rounded.b, 255};
}

// The colour that the climate gives, from `map` if there is one.
glm::dvec3 climate_colour(const Biome& biome, const ClimateTint& tint, const Image* map) {
    const double heat = std::clamp(biome.temperature, 0.0, 1.0);
    const double wetness = heat * std::clamp(biome.downfall, 0.0, 1.0);
    if (map == nullptr)
        return (1 - heat) * tint.cold + (heat - wetness) * tint.hot_and_dry + wetness * tint.hot_and_wet;
    // A map is 256 pixels a side. The small step keeps a whole number from rounding down.
    const glm::ivec2 pixel(255.0 * (1.0 - glm::dvec2(heat, wetness)) + 1e-6);
    return levels_of(map->at(pixel.x * map->width / 256, pixel.y * map->height / 256));
}

glm::dvec3 game_colour(const Biome& biome, const ClimateTint& tint, const Image* map) {
    if (const auto own = biome.overrides.find(tint.name); own != biome.overrides.end())
        return levels_of(own->second);
    const glm::dvec3 colour = climate_colour(biome, tint, map);
    if (&tint != &kGrassTint || !biome.dark_grass) return colour;
    return glm::floor(colour / 2.0) + levels_of(*biome.dark_grass) / 2.0;
}

// The theme's tint of that name stands for `in_plains`.
Rgba shifted_tint(const Theme& theme, const char* name, glm::dvec3 colour, glm::dvec3 in_plains) {
    const auto own = theme.tints.find(name);
    return colour_of_levels(own == theme.tints.end() ? colour : colour - in_plains + levels_of(own->second));
}

Rgba plant_colour(const Theme& theme, const Biome& biome, const ClimateTint& tint) {
    if (const auto map = theme.colour_maps.find(tint.name); map != theme.colour_maps.end())
        return colour_of_levels(game_colour(biome, tint, &map->second));
    const Biome& plains = BiomeTable::builtin().all()[kNoBiome];
    const glm::dvec3 in_plains = game_colour(plains, tint, nullptr);
    const glm::dvec3 colour = glm::mix(in_plains, game_colour(biome, tint, nullptr), kShareOfBiomeShift);
    return shifted_tint(theme, tint.name, colour, in_plains);
}

}  // namespace

BiomeTint biome_tint_of(const FaceLook& look, bool is_water) {
    if (look.tint_name == kGrassTint.name) return BiomeTint::grass;
    if (look.tint_name == kFoliageTint.name) return BiomeTint::foliage;
    if (look.tint_name == kDryFoliageTint.name) return BiomeTint::dry_foliage;
    if (look.tint_name == "water") return BiomeTint::water;
    return is_water && look.tint == kWhite ? BiomeTint::painted_water : BiomeTint::none;
}

BiomeColours::BiomeColours(const Theme& theme) {
    const glm::dvec3 usual = levels_of(kUsualWater);
    for (const Biome& biome : BiomeTable::builtin().all()) {
        const glm::dvec3 water = levels_of(biome.water);
        colours_.push_back({plant_colour(theme, biome, kGrassTint), plant_colour(theme, biome, kFoliageTint),
                            plant_colour(theme, biome, kDryFoliageTint),
                            shifted_tint(theme, "water", water, usual),
                            colour_of_levels(water / usual * kPaintedWaterUnit)});
    }
}

glm::vec3 BiomeColours::factor(BiomeId biome, BiomeTint tint) const {
    const double unit = tint == BiomeTint::painted_water ? kPaintedWaterUnit : 255;
    return levels_of(colour(biome, tint)) / unit;
}

}  // namespace voxatlas
