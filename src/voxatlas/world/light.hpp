#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// The light in one cell. Each level runs from 0 to kFullLight.
struct Light {
    static constexpr int kLevelBits = 4;
    static constexpr int kLevelMask = (1 << kLevelBits) - 1;

    int sun = kFullLight;
    int lamp = 0;

    /// 0 is open daylight, so a mesh that was never lit looks as it would outdoors.
    [[nodiscard]] constexpr std::uint8_t packed() const {
        return static_cast<std::uint8_t>((kFullLight - sun) << kLevelBits | lamp);
    }
    [[nodiscard]] static constexpr Light unpack(std::uint8_t bits) {
        return {kFullLight - (bits >> kLevelBits), bits & kLevelMask};
    }
    bool operator==(const Light&) const = default;
};

/// The light in one chunk and the cells that border it.
///
/// The sun falls straight down until a block shades it. From there, and from lamps, light spreads through
/// all but opaque cubes and roofs, and loses a level a cell. It dies out within half a chunk, so it is a
/// function of a column's Surroundings alone: nothing is stored, and an edit can leave nothing stale.
class LightField {
public:
    static constexpr int kSide = kChunkSide + 2;
    /// Marks an opaque cube. The packed Light with these bits, lamp 15 with no sun, is stored as lamp 14.
    static constexpr std::uint8_t kClosed = 0xFF;

    LightField();
    ~LightField();

    void compute(const Surroundings& surroundings, int chunk_y);

    /// `position` is relative to the chunk, from -1 to 32. Steps between cells are offset_of() apart.
    [[nodiscard]] const std::uint8_t* cell(glm::ivec3 position) const {
        return &cells_[offset_of(position + 1)];
    }
    [[nodiscard]] static constexpr int offset_of(glm::ivec3 step) {
        return (step.y * kSide + step.z) * kRowBytes + step.x;
    }

private:
    static constexpr int kRowBytes = 40;
    struct Flood;

    std::unique_ptr<Flood> flood_;
    std::vector<std::uint8_t> cells_;
};

/// The cells in which changing the block at `position` can start or stop light: that cell, and the
/// sunlit cells straight below it. Light changes only fewer than kFullLight steps from them.
[[nodiscard]] Box light_origin_of_edit(const ChunkColumn& column, glm::ivec3 position);

}  // namespace voxatlas
