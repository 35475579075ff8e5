#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

namespace detail {
struct TerrainParameters;
}

/// Endless land and sea, 256 blocks high: meadows, forests, deserts, rivers, snowy mountains, caves and
/// ores. A seed gives the same blocks on every machine, and saved worlds rely on that never changing.
class Terrain final : public ChunkSource {
public:
    explicit Terrain(std::uint64_t seed, const BlockTableOptions& options = {});
    ~Terrain() override;

    [[nodiscard]] const BlockTable& blocks() const override { return blocks_; }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override;
    /// Straight from the map of the land: nothing under its surface is generated.
    void downsample(CoarseColumn& coarse) const override;
    [[nodiscard]] std::optional<Box> bounds() const override { return std::nullopt; }
    [[nodiscard]] int skyline(const Box& area) const override;
    [[nodiscard]] float climate(glm::ivec2 place) const override;
    /// A spot near the origin with water and woods ahead and, if there are any, mountains behind them.
    [[nodiscard]] std::optional<Pose> first_view() const override;

    /// The 256 x 256 blocks round the origin, for work that needs a bounded world.
    [[nodiscard]] static Box sample_box();
    [[nodiscard]] static Box whole_box();

private:
    BlockTable blocks_;
    std::unique_ptr<const detail::TerrainParameters> parameters_;
};

}  // namespace voxatlas
