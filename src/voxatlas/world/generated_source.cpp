#include "voxatlas/world/generated_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/world/coarse_column.hpp"
#include "voxatlas/world/volume_reader.hpp"

namespace voxatlas {
namespace {

constexpr int kTallestGenerator = 4096;

class GeneratedSource final : public ChunkSource {
public:
    GeneratedSource(std::shared_ptr<const BlockTable> blocks, Generator generator,
                    const std::optional<Pose>& first_view)
        : blocks_(std::move(blocks)), generator_(std::move(generator)), first_view_(first_view) {}

    [[nodiscard]] const BlockTable& blocks() const override { return *blocks_; }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override { return generate({key}); }
    void downsample(CoarseColumn& coarse) const override { coarse.take_samples(generate(coarse.key())); }
    [[nodiscard]] std::optional<Box> bounds() const override { return std::nullopt; }
    [[nodiscard]] int skyline(const Box& /*area*/) const override { return generator_.top; }

    [[nodiscard]] std::optional<Pose> first_view() const override {
        if (first_view_) return first_view_;
        constexpr double kOverGround = 2.5;
        const ChunkColumn column = load({0, 0});
        int ground = generator_.top;
        while (ground > generator_.bottom && block_in(&column, {0, ground - 1, 0}) == kAir) --ground;
        return Pose{{0.5, ground + kOverGround, 0.5}, kOverviewYaw, kLandscapePitch};
    }

private:
    // One line of blocks for each x and z of the column's cells, at full height.
    [[nodiscard]] ChunkColumn generate(LodKey key) const {
        const Box area = box_of(key);
        ChunkColumn column;
        if (intersection(area, kWholeWorld).empty()) return column;

        constexpr int kLayer = kChunkSide * kChunkSide;
        const int bottom = generator_.bottom;
        const int height = generator_.top - bottom;
        const int step = 1 << key.level;
        std::vector<BlockId> ids(static_cast<std::size_t>(kLayer) * height, kAir);
        generator_.fill({glm::ivec2(area.min.x, area.min.z) + step / 2, step, bottom, generator_.top, ids});

        const Volume lines(ids.data(), {kChunkSide, height, kChunkSide}, {1, kLayer, kChunkSide});
        ChunkCells cells;
        for (int y = bottom >> kChunkBits; y * kChunkSide < generator_.top; ++y) {
            read_volume_over_air(lines, {0, y * kChunkSide - bottom, 0}, cells);
            auto chunk = std::make_shared<const Chunk>(cells, blocks());
            if (!chunk->is_air()) column.emplace(y, std::move(chunk));
        }
        return column;
    }

    std::shared_ptr<const BlockTable> blocks_;
    Generator generator_;
    std::optional<Pose> first_view_;
};

class EmptySource final : public ChunkSource {
public:
    explicit EmptySource(const BlockTableOptions& options) : blocks_(options) {}

    [[nodiscard]] const BlockTable& blocks() const override { return blocks_; }
    [[nodiscard]] ChunkColumn load(ColumnKey /*key*/) const override { return {}; }
    [[nodiscard]] std::optional<Box> bounds() const override { return Box(); }

private:
    BlockTable blocks_;
};

}  // namespace

std::shared_ptr<const ChunkSource> make_generated_source(std::shared_ptr<const BlockTable> blocks,
                                                         Generator generator,
                                                         const std::optional<Pose>& first_view) {
    if (!generator.fill) throw Error("the generator has no function");
    const std::int64_t height = std::int64_t{generator.top} - generator.bottom;
    const bool in_world = generator.bottom >= kWholeWorld.min.y && generator.top <= kWholeWorld.max.y;
    if (!in_world || height < 1 || height > kTallestGenerator) {
        throw Error(
            fmt::format("the generator runs from y = {} to {}; it must be 1 to {} high, within {} of 0",
                        generator.bottom, generator.top, kTallestGenerator, limits::kCoordinate));
    }
    return std::make_shared<GeneratedSource>(std::move(blocks), std::move(generator), first_view);
}

std::shared_ptr<const ChunkSource> make_empty_source(const BlockTableOptions& options) {
    return std::make_shared<EmptySource>(options);
}

}  // namespace voxatlas
