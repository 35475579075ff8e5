#pragma once

#include <cstdint>

namespace voxatlas {

/// A biome's place in `assets/biomes.toml`, from 1.
using BiomeId = std::uint8_t;
/// Where a world names none. Tints there are the theme's own.
inline constexpr BiomeId kNoBiome = 0;

}  // namespace voxatlas
