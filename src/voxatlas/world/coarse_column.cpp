#include "voxatlas/world/coarse_column.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace voxatlas {

void CoarseColumn::queue(ColumnKey column, Step step) {
    const int cell_width = 1 << key_.level;
    const bool starts_a_cell = column * kChunkSide % cell_width == glm::ivec2(0);
    if (starts_a_cell) queued_.push_back(std::move(step));
}

void CoarseColumn::queue_column(ColumnKey column, std::function<ChunkColumn()> load) {
    queue(column,
          [column, load = std::move(load)](CoarseColumn& self) { self.replace_cells(column, load()); });
}

void CoarseColumn::queue_levels(ColumnKey column, MakeLevels make) {
    queue(column, [column, make = std::move(make)](CoarseColumn& self) {
        self.add_levels(column, *make(self.blocks_));
    });
}

void CoarseColumn::read_next_column() {
    const Step next = std::move(queued_.front());
    queued_.pop_front();
    next(*this);
}

void CoarseColumn::add_levels(ColumnKey column, const CoarseLevels& levels) {
    downsample_biomes(levels.biomes, column, key_.level, biomes_);
    const int number = std::min(key_.level, CoarseLevels::kLevels);
    const CoarseLevels::Level& level = levels.levels[number - 1];
    const glm::ivec2 first_cell = (column * kChunkSide) >> key_.level;
    const int bottom = levels.bottom >> cell_bits(key_.level).y;
    const int row_bits = kChunkBits - number;
    const int last_in_row = (1 << row_bits) - 1;
    int cell = 0;
    for (const CoarseLevels::Run run : level.cells) {
        const int end = cell + run.length;
        while (run.block != kAir && cell < end) {
            const int row = cell >> row_bits;
            const glm::ivec3 place(first_cell.x + (cell & last_in_row), bottom + (row >> row_bits),
                                   first_cell.y + (row & last_in_row));
            const int length = std::min(end, (row + 1) << row_bits) - cell;
            std::fill_n(&cells(chunk_of(place).y)[cell_of(place)], length, run.block);
            cell += length;
        }
        cell = end;
    }
    const int spacing = sample_spacing(key_.level);
    for (int y = 0; y < std::ssize(level.water); ++y) note_water(y, level.water[y] * spacing * spacing);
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
            while (top > bottom && bulk_of(blocks_[block_under()]) == Bulk::slight) --top;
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
    const int spacing = sample_spacing(key_.level);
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
    std::vector<BlockId> votes(samples.size());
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
            for (int y = chunk_y * layers; y < (chunk_y + 1) * layers; ++y) {
                for (std::size_t i = 0; i < samples.size(); ++i) votes[i] = samples[i][cell];
                out[cell_of({place.x, y, place.y})] = majority_block(votes);
                ++cell;
            }
        }
    }
}

void CoarseColumn::take_samples(const ChunkColumn& lines) {
    const int height_bits = cell_bits(key_.level).y;
    const int layers = kChunkSide >> height_bits;
    VerticalSample sample;
    for (int line = 0; line < kChunkSide * kChunkSide; ++line) {
        const glm::ivec2 place(line % kChunkSide, line / kChunkSide);
        read_sample(lines, place, sample);
        auto block = sample.begin();
        for (const auto& [chunk_y, chunk] : lines) {
            ChunkCells& out = cells(chunk_y >> height_bits);
            for (int y = chunk_y * layers; y < (chunk_y + 1) * layers; ++y)
                out[cell_of({place.x, y, place.y})] = *block++;
        }
    }
}

void CoarseColumn::note_water(int y, int area) {
    const int cell_height = 1 << cell_bits(key_.level).y;
    const int drop = (cell_height - y % cell_height) % cell_height;

    water_areas_[drop] += area;
}

void CoarseColumn::keep_only(LayerRange layers) {
    const int height_bits = cell_bits(key_.level).y;
    const LayerRange kept{layers.low >> height_bits, layers.high >> height_bits};
    for (auto& [chunk_y, blocks] : chunks_) {
        for (int y = 0; y < kChunkSide; ++y) {
            if (!kept.contains(chunk_y * kChunkSide + y)) clear_layer(blocks, y);
        }
    }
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
