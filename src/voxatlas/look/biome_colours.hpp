#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "voxatlas/blocks/biome.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas {

/// Which of a biome's colours a face takes in place of its own tint. `shaders/biomes.glsl` has the numbers.
enum class BiomeTint : std::uint8_t {
    none,
    grass,
    foliage,
    dry_foliage,
    water,
    painted_water,  ///< Blue already, so it takes the ratio of the biome's water to the usual water.
};
/// Without none.
inline constexpr int kBiomeTints = 5;

/// `is_water` says that the face shows water, which follows the biome even where the look has no tint.
[[nodiscard]] BiomeTint biome_tint_of(const FaceLook& look, bool is_water);

/// The tints of every biome in one theme: from its colour maps, or else its own tints, shifted the way that
/// the biome differs from plains.
class BiomeColours {
public:
    explicit BiomeColours(const Theme& theme);

    /// That of painted water is halved, since it may pass 1. `tint` is not none.
    [[nodiscard]] Rgba colour(BiomeId biome, BiomeTint tint) const {
        return colours_[biome][static_cast<int>(tint) - 1];
    }
    /// What a texel's sRGB levels are multiplied by.
    [[nodiscard]] glm::vec3 factor(BiomeId biome, BiomeTint tint) const;

private:
    std::vector<std::array<Rgba, kBiomeTints>> colours_;
};

}  // namespace voxatlas
