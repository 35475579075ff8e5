#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/biome.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// The colour of water in most biomes.
inline constexpr Rgba kUsualWater{0x3F, 0x76, 0xE4, 255};

/// One entry of `assets/biomes.toml`, which explains the members.
struct Biome {
    std::string name;
    double temperature = 0;
    double downfall = 0;
    Rgba water = kUsualWater;
    std::map<std::string, Rgba, std::less<>> overrides;  ///< By tint name.
    std::optional<Rgba> dark_grass;
};

/// Minecraft's biomes. Safe on any thread.
class BiomeTable {
public:
    [[nodiscard]] static const BiomeTable& builtin();

    /// By id. That of kNoBiome is plains.
    [[nodiscard]] std::span<const Biome> all() const { return biomes_; }

    /// With or without a namespace. A name that we lack goes by the longest known name among its words, as
    /// "mod:orchid_swamp" is a swamp, and is otherwise plains.
    [[nodiscard]] BiomeId named(std::string_view name) const;
    /// By its id before Minecraft 1.18. A mod's number is plains, and a negative one is kNoBiome.
    [[nodiscard]] BiomeId numbered(std::int64_t number) const;

private:
    BiomeTable();

    std::vector<Biome> biomes_;
    std::map<std::string, BiomeId, std::less<>> by_name_;
    std::array<BiomeId, 256> by_number_{};
};

}  // namespace voxatlas
