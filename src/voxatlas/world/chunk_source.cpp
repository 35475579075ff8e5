#include "voxatlas/world/chunk_source.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <numeric>
#include <tuple>

#include "voxatlas/core/parallel.hpp"
#include "voxatlas/world/block_entity.hpp"
#include "voxatlas/world/cell_count.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas {
namespace {

class ClippedSource final : public ChunkSource {
public:
    ClippedSource(std::shared_ptr<const ChunkSource> source, const Box& box)
        : source_(std::move(source)), box_(intersection(box, source_->bounds().value_or(box))) {}

    [[nodiscard]] const BlockTable& blocks() const override { return source_->blocks(); }
    [[nodiscard]] float climate(glm::ivec2 place) const override { return source_->climate(place); }
    [[nodiscard]] Environment environment() const override { return source_->environment(); }
    [[nodiscard]] std::optional<Box> bounds() const override { return box_; }
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override {
        return source_->columns_in(intersection(area, box_));
    }

    [[nodiscard]] ChunkColumn load(ColumnKey key) const override {
        ChunkColumn column;
        if (intersection(box_of(key), box_).empty()) return column;
        ChunkColumn uncut = source_->load(key);
        column.biomes = uncut.biomes;
        for (auto& [y, chunk] : uncut) {
            const Box whole = box_of(ChunkKey(key.x, y, key.y)), kept = intersection(whole, box_);
            if (kept.empty()) continue;
            if (kept != whole) chunk = cut(*chunk, whole.min);
            if (!chunk->is_air()) column.emplace(y, std::move(chunk));
        }
        return column;
    }

    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override {
        if (intersection(box_of(key), box_).empty()) return {};
        std::vector<BlockEntity> entities = source_->block_entities(key);
        std::erase_if(entities, [&](const BlockEntity& entity) { return !box_.contains(entity.position); });
        return entities;
    }

private:
    [[nodiscard]] std::shared_ptr<const Chunk> cut(const Chunk& chunk, glm::ivec3 origin) const {
        ChunkCells cells;
        for (int cell = 0; cell < kChunkCells; ++cell) {
            cells[cell] = box_.contains(origin + position_of(cell)) ? chunk.block(cell) : kAir;
        }
        return std::make_shared<Chunk>(cells, blocks());
    }

    std::shared_ptr<const ChunkSource> source_;
    Box box_;
};

// The others keep their order, in which a save reads them fastest.
void move_sample_to_front(std::vector<ColumnKey>& keys) {
    constexpr std::size_t kSampleSize = 64;
    if (keys.size() < kSampleSize * kSampleSize) return;
    for (std::size_t i = 0; i < kSampleSize; ++i)
        std::swap(keys[i], keys[i * (keys.size() - 1) / (kSampleSize - 1)]);
}

}  // namespace

std::vector<BlockEntity> ChunkSource::block_entities(ColumnKey /*key*/) const { return {}; }

std::vector<ColumnKey> ChunkSource::columns_in(const Box& area) const {
    const Box box = intersection(area, bounds().value_or(area));
    std::vector<ColumnKey> keys;
    if (box.empty()) return keys;
    const ColumnKey first = column_of(box.min), last = column_of(box.max - 1);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) keys.emplace_back(x, z);
    }
    return keys;
}

std::uint64_t ChunkSource::count(ColumnKey key, Census& census) const {
    const auto place_of = [](int cell) { return position_of(cell); };
    std::uint64_t blocks = 0;
    for (const auto& [y, chunk] : load(key)) {
        const Box box = box_of(ChunkKey(key.x, y, key.y));
        const auto count_by = [&, palette = chunk->palette()](const auto* indices) {
            return count_cells(palette, std::span(indices, kChunkCells), box, place_of, census);
        };
        blocks += chunk->is_wide() ? count_by(chunk->wide_indices()) : count_by(chunk->indices());
    }
    return blocks;
}

void ChunkSource::downsample(CoarseColumn& coarse) const {
    for (const ColumnKey key : columns_in(box_of(coarse.key())))
        coarse.queue_column(key, [this, key] { return load(key); });
}

std::shared_ptr<const ChunkSource> clip(std::shared_ptr<const ChunkSource> source, const Box& box) {
    return std::make_shared<ClippedSource>(std::move(source), box);
}

std::uint64_t Census::total() const { return std::reduce(counts.begin(), counts.end()); }

Census take_census(const ChunkSource& source, int threads, const Progress& progress,
                   const CensusCheck& check) {
    std::vector<ColumnKey> keys = source.columns_in(source.bounds().value());
    if (check) move_sample_to_front(keys);
    std::vector<Census> parts(thread_count(threads),
                              {.counts = std::vector<std::uint64_t>(limits::kBlockStates + 1)});
    std::mutex mutex;
    Box box;
    std::uint64_t total = 0;
    const auto count_column = [&](std::size_t index, int worker) {
        const std::uint64_t blocks = source.count(keys[index], parts[worker]);
        const std::scoped_lock lock(mutex);
        box = enclosure(box, parts[worker].box);
        total += blocks;
        if (check) check(box, total);
    };
    parallel_for(keys.size(), threads, count_column, progress);
    Census census{.counts = std::vector<std::uint64_t>(source.blocks().size()), .box = box};
    for (const Census& part : parts) {
        for (std::size_t id = 0; id < census.counts.size(); ++id) census.counts[id] += part.counts[id];
    }
    return census;
}

std::vector<BlockEntity> all_block_entities(const ChunkSource& source, int threads,
                                            const Progress& progress) {
    const std::vector<ColumnKey> keys = source.columns_in(source.bounds().value());
    std::vector<BlockEntity> all;
    std::mutex mutex;
    const auto gather_column = [&](std::size_t index, int /*worker*/) {
        std::vector<BlockEntity> entities = source.block_entities(keys[index]);
        const std::scoped_lock lock(mutex);
        std::ranges::move(entities, std::back_inserter(all));
    };
    parallel_for(keys.size(), threads, gather_column, progress);
    std::ranges::sort(all, {}, [](const BlockEntity& entity) {
        return std::tuple(entity.position.y, entity.position.z, entity.position.x);
    });
    return all;
}

}  // namespace voxatlas
