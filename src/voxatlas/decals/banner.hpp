#pragma once

#include <span>
#include <vector>

#include "voxatlas/mesh/decal.hpp"
#include "voxatlas/world/block_entity.hpp"

namespace voxatlas {

/// As many as Minecraft draws.
inline constexpr int kMostBannerLayers = 16;

struct BannerLayer {
    int pattern = 0;  ///< An index into kBannerPatterns.
    Rgba colour;

    bool operator==(const BannerLayer&) const = default;
};

/// From the cloth up, in any version's form. Leaves out those with an unknown pattern or colour.
[[nodiscard]] std::vector<BannerLayer> read_banner_layers(const BlockEntity& banner);

/// For one `side` of a cloth that is dyed `base`.
[[nodiscard]] std::vector<Decal> banner_decals(std::span<const BannerLayer> layers, Rgba base, Face side);

}  // namespace voxatlas
