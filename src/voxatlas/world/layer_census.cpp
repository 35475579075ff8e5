#include "voxatlas/world/layer_census.hpp"

#include <mutex>
#include <span>

#include "voxatlas/core/parallel.hpp"

namespace voxatlas {
namespace {

// For each layer of the chunk, a count for each entry of its palette.
std::vector<std::uint32_t> count_chunk_by_layer(const Chunk& chunk) {
    const std::size_t entries = chunk.palette().size();
    std::vector<std::uint32_t> counts(kChunkSide * entries);
    for (int cell = 0; cell < kChunkCells; ++cell)
        ++counts[position_of(cell).y * entries + chunk.index(cell)];
    return counts;
}

}  // namespace

LayerCensus::LayerCensus(const ChunkSource& source, int threads, const Progress& progress) {
    const std::vector<ColumnKey> keys = source.columns_in(source.bounds().value());
    std::mutex mutex;
    const auto count_column = [&](std::size_t index, int /*worker*/) {
        for (const auto& [chunk_y, chunk] : source.load(keys[index])) {
            const std::span palette = chunk->palette();
            const std::vector<std::uint32_t> counts = count_chunk_by_layer(*chunk);
            const std::scoped_lock lock(mutex);
            for (int y = 0; y < kChunkSide; ++y) {
                LayerCounts& layer = layers_[chunk_y * kChunkSide + y];
                for (std::size_t entry = 0; entry < palette.size(); ++entry) {
                    const std::uint32_t count = counts[y * palette.size() + entry];
                    if (count > 0 && palette[entry] != kAir) layer[palette[entry]] += count;
                }
            }
        }
    };
    parallel_for(keys.size(), threads, count_column, progress);
    ids_ = source.blocks().size();
}

std::vector<std::uint64_t> LayerCensus::counts_in(LayerRange layers) const {
    std::vector<std::uint64_t> counts(ids_);
    for (const auto& [y, layer] : layers_) {
        if (!layers.contains(y)) continue;
        for (const auto& [id, count] : layer) counts[id] += count;
    }
    return counts;
}

}  // namespace voxatlas
