#include "voxatlas/world/coarse_column.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "voxatlas/blocks/shape.hpp"

namespace voxatlas {
namespace {

constexpr int kMostSamplesAcross = 4;

// Stairs, slabs, snow and whatever holds a fluid are; a fence or a flower would become a boulder.
bool is_bulky(const Block& block) {
    if (block.fill != Fill::shape) return block.fill != Fill::none;
    return block.roof || block.fluid != Fluid::none;
}

// The commonest block, if there are blocks in a quarter of the samples: few enough to keep a thin wall.
BlockId majority_block(std::span<const std::vector<BlockId>> samples, std::size_t cell) {
    BlockId winner = kAir;
    std::ptrdiff_t most = 0;
    std::ptrdiff_t filled = 0;
    for (const std::vector<BlockId>& sample : samples) {
        const BlockId block = sample[cell];
        if (block == kAir) continue;
        ++filled;
        if (block == winner) continue;
        const auto votes = std::ranges::count(samples, block, [&](const auto& other) { return other[cell]; });
        if (votes <= most) continue;
        most = votes;
        winner = block;
    }
    return 4 * filled >= std::ssize(samples) ? winner : kAir;
}

}  // namespace

void CoarseColumn::queue_column(ColumnKey column, std::function<ChunkColumn()> load) {
    const int cell_width = 1 << key_.level;
    const bool starts_a_cell = column * kChunkSide % cell_width == glm::ivec2(0);
    if (starts_a_cell) queued_.push_back({column, std::move(load)});
}

void CoarseColumn::read_next_column() {
    const QueuedColumn next = std::move(queued_.front());
    queued_.pop_front();
    replace_cells(next.key, next.load());
}

void CoarseColumn::read_sample(const ChunkColumn& column, glm::ivec2 place, VerticalSample& sample) {
    const int height = 1 << cell_bits(key_.level).y;
    std::optional<int> ground_top, water_top;
    sample.clear();
    for (const auto& [chunk_y, chunk] : column) {
        for (int bottom = chunk_y * kChunkSide; bottom < (chunk_y + 1) * kChunkSide; bottom += height) {
            int top = bottom + height;
            const auto block_under = [&, &from = *chunk] {
                return from.block(cell_of({place.x, top - 1, place.y}));
            };
            while (top > bottom && !is_bulky(blocks_[block_under()])) --top;
            sample.push_back(top > bottom ? block_under() : kAir);
            if (top == bottom) continue;
            if (blocks_[sample.back()].fluid == Fluid::water) {
                water_top = top;
                continue;
            }
            // The ground goes to the nearer boundary of a cell. What stands on nothing has to stay.
            if (ground_top == bottom && 2 * (top - bottom) <= height)
                sample.end()[-2] = std::exchange(sample.back(), kAir);
            ground_top = top;
        }
    }
    const int spacing = std::max((1 << key_.level) / kMostSamplesAcross, 1);
    if (water_top > ground_top) note_water(*water_top, spacing * spacing);
}

void CoarseColumn::replace_cells(ColumnKey column, const ChunkColumn& chunks) {
    downsample_biomes(chunks.biomes, column, key_.level, biomes_);
    const glm::ivec3 bits = cell_bits(key_.level);
    const glm::ivec2 first_cell = (column * kChunkSide) >> bits.x;
    const int width = std::min(1 << bits.x, kChunkSide);
    const int across = std::min(width, kMostSamplesAcross);
    const int spacing = width / across;
    const int layers = kChunkSide >> bits.y;
    const int count = kChunkSide / width;
    std::vector<VerticalSample> samples(static_cast<std::size_t>(across) * across);
    for (int number = 0; number < count * count; ++number) {
        const glm::ivec2 inner(number % count, number / count);
        const glm::ivec2 place = first_cell + inner;
        for (auto& [chunk_y, old] : chunks_) {
            for (int y = 0; y < kChunkSide; ++y) old[cell_of({place.x, y, place.y})] = kAir;
        }
        for (int i = 0; i < across * across; ++i)
            read_sample(chunks, inner * width + glm::ivec2(i % across, i / across) * spacing + spacing / 2,
                        samples[i]);
        std::size_t cell = 0;
        for (const auto& [chunk_y, chunk] : chunks) {
            ChunkCells& out = cells(chunk_y >> bits.y);
            for (int y = chunk_y * layers; y < (chunk_y + 1) * layers; ++y)
                out[cell_of({place.x, y, place.y})] = majority_block(samples, cell++);
        }
    }
}

void CoarseColumn::note_water(int y, int area) {
    const int cell_height = 1 << cell_bits(key_.level).y;
    const int drop = (cell_height - y % cell_height) % cell_height;

    water_areas_[drop] += area;
}

int CoarseColumn::water_drop() const {
    return static_cast<int>(std::ranges::max_element(water_areas_) - water_areas_.begin());
}

ChunkColumn CoarseColumn::chunks() const {
    ChunkColumn column;
    column.biomes = biomes_;
    for (const auto& [y, blocks] : chunks_) {
        auto chunk = std::make_shared<const Chunk>(blocks, blocks_, Resolution::coarse);
        if (!chunk->is_air()) column.emplace(y, std::move(chunk));
    }
    return column;
}

}  // namespace voxatlas
