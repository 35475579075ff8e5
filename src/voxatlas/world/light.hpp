#pragma once

#include <cstdint>
#include <memory>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

namespace detail {
struct LightKernels;
}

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

/// The light in part of a column: flooded once for a run of chunks, and then read one chunk at a time.
///
/// The sun falls straight down until a block shades it. From there, and from lamps, light spreads through
/// all but opaque cubes and roofs, and loses a level a cell. It dies out within half a chunk, so it is a
/// function of a column's Surroundings alone: nothing is stored, and an edit can leave nothing stale.
class LightField {
public:
    static constexpr int kSide = kChunkSide + 2;
    /// Marks an opaque cube. The packed Light with these bits, lamp 15 with no sun, is stored as lamp 14.
    static constexpr std::uint8_t kClosed = 0xFF;

    /// The longest run, which bounds the working memory.
    static constexpr int kMostChunks = 8;

    /// @throws Error if this CPU lacks `isa`.
    explicit LightField(Isa isa = default_isa());
    explicit LightField(const detail::LightKernels& kernels);
    ~LightField();

    /// Finds the light of the centre column's chunks from `first_y` to `last_y`, inclusive.
    void flood(const Surroundings& surroundings, int first_y, int last_y);

    /// Chooses one of those chunks to read. Bit y of `layers` asks for the cells at that height, and for
    /// those that touch them.
    void select(int chunk_y, BitRow layers = ~BitRow{0});

    /// A packed Light, or kClosed. `position` is relative to the chunk, from -1 to 32. Steps between cells
    /// are offset_of() apart.
    [[nodiscard]] const std::uint8_t* cell(glm::ivec3 position) const {
        return origin_ + offset_of(position);
    }
    [[nodiscard]] static constexpr int offset_of(glm::ivec3 step) {
        return (step.y * kLayerRows + step.z) * kRowBytes + step.x;
    }

    /// In the layout of each axis: the cells whose faces along that axis may differ in light, from corner to
    /// corner or from the next face. Round any other, light is even in all three layers of 3 x 3 cells.
    [[nodiscard]] const CellMask& uneven() const { return *uneven_; }

private:
    // Both leave room for whole vectors.
    static constexpr int kRowBytes = 48;
    static constexpr int kLayerRows = 40;
    struct Workspace;

    const detail::LightKernels& kernels_;
    std::unique_ptr<Workspace> work_;
    const std::uint8_t* origin_;
    const CellMask* uneven_;
    int first_y_ = 0;
};

/// The cells in which changing the block at `position` can start or stop light: that cell, and the
/// sunlit cells straight below it. Light changes only fewer than kFullLight steps from them.
[[nodiscard]] Box light_origin_of_edit(const ChunkColumn& column, glm::ivec3 position);
/// The same for several blocks. It does not search, and takes all that lies below them.
[[nodiscard]] Box light_origin_of_edit(const ChunkColumn& column, const Box& cells);

}  // namespace voxatlas
