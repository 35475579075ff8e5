#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/terrain/detail/column_buffer.hpp"

namespace voxatlas::detail {

/// What grows on a single block: grass, flowers, reeds, cacti and water plants.
class Plants {
public:
    Plants(std::uint64_t seed, BlockTable& blocks);

    /// Call it after Trees::grow, since a plant takes only cells that are free.
    void grow(const Landscape& land, ColumnBuffer& buffer) const;

private:
    /// A stack of blocks. Nothing grows where `height` is 0.
    struct Plant {
        BlockId stem = kAir, tip = kAir;
        int height = 0;
        int lift = 0;  ///< From the ground to its lowest block.
    };

    [[nodiscard]] Plant in_meadow(const Landscape& land, glm::ivec3 root, PositionRng& rng) const;
    [[nodiscard]] Plant on_sand(const Landscape& land, glm::ivec3 root, PositionRng& rng) const;
    [[nodiscard]] Plant in_water(glm::ivec3 root, PositionRng& rng) const;

    Noise places_, patches_;
    BlockId water_, short_grass_, tall_grass_, tall_grass_tip_, fern_, sugar_cane_, cactus_, dead_bush_;
    BlockId seagrass_, kelp_, kelp_tip_, lily_pad_;
    std::array<BlockId, 8> flowers_{};
};

}  // namespace voxatlas::detail
