#include "voxatlas/world/styled_world.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace voxatlas {

/// Columns that are made from others chunk by chunk. Each is kept for as long as its origin lives.
class StyledWorld::ColumnCache {
public:
    using Change = std::function<ChunkPointer(ChunkPointer chunk, int chunk_y)>;

    void replace_columns(Surroundings& snapshot, const Change& change) {
        for (const ColumnKey offset : kColumnsRound) {
            Column& column = snapshot.columns_[Surroundings::slot_of(offset)];
            column = changed(snapshot.key_ + offset, column, change);
        }
    }

private:
    using Column = std::shared_ptr<const ChunkColumn>;
    struct Entry {
        std::weak_ptr<const ChunkColumn> origin;
        Column column;
    };

    Column changed(ColumnKey key, const Column& origin, const Change& change) {
        std::unique_lock lock(mutex_);
        if (const auto found = entries_.find(key);
            found != entries_.end() && found->second.origin.lock() == origin)
            return found->second.column;
        lock.unlock();

        auto column = std::make_shared<ChunkColumn>(*origin);
        for (auto& [y, chunk] : *column) chunk = change(std::move(chunk), y);

        lock.lock();
        if (entries_.size() >= prune_at_) {
            constexpr std::size_t kSlack = 64;
            std::erase_if(entries_, [](const auto& entry) { return entry.second.origin.expired(); });
            prune_at_ = entries_.size() + entries_.size() / 4 + kSlack;
        }
        entries_[key] = {origin, column};
        return column;
    }

    std::mutex mutex_;
    std::unordered_map<ColumnKey, Entry, KeyHash> entries_;
    std::size_t prune_at_ = 0;
};

StyledWorld::StyledWorld(World& world, std::shared_ptr<const BlockRegistry> registry, LayerRange layers)
    : world_(world),
      layers_(layers),
      styled_columns_(std::make_shared<ColumnCache>()),
      cut_columns_(std::make_shared<ColumnCache>()) {
    const std::shared_ptr<const BlockRegistry>& own = world.blocks().registry();
    if (!registry && own && own->options().models)
        registry = std::make_shared<const BlockRegistry>(RegistryOptions{.blocks = own->options().blocks});
    if (registry && registry != own)
        own_blocks_ = std::make_shared<const BlockTable>(world.blocks(), std::move(registry));
}

StyledWorld::StyledWorld(const StyledWorld& other, LayerRange layers)
    : world_(other.world_),
      own_blocks_(other.own_blocks_),
      layers_(layers),
      styled_columns_(other.styled_columns_),
      cut_columns_(std::make_shared<ColumnCache>()) {}

Surroundings StyledWorld::uncut_surroundings(ColumnKey key) {
    Surroundings snapshot = world_.surroundings(key);
    if (!own_blocks_) return snapshot;
    styled_columns_->replace_columns(
        snapshot, [this](ChunkPointer chunk, int /*chunk_y*/) { return styled(std::move(chunk)); });
    return snapshot;
}

Surroundings StyledWorld::surroundings(ColumnKey key) {
    Surroundings snapshot = uncut_surroundings(key);
    if (layers_.is_all()) return snapshot;
    cut_columns_->replace_columns(
        snapshot, [this](ChunkPointer chunk, int chunk_y) { return cut(std::move(chunk), chunk_y); });
    return snapshot;
}

StyledWorld::ChunkPointer StyledWorld::styled(ChunkPointer chunk) const {
    const auto is_alike = [&](BlockId id) { return meshes_alike(world_.blocks()[id], blocks()[id]); };
    if (std::ranges::all_of(chunk->palette(), is_alike)) return chunk;
    ChunkCells cells;
    chunk->copy_to(cells);
    return std::make_shared<const Chunk>(cells, blocks());
}

StyledWorld::ChunkPointer StyledWorld::cut(ChunkPointer chunk, int chunk_y) const {
    const LayerRange whole = LayerRange::of_chunk(chunk_y);
    const LayerRange kept = intersection(whole, layers_);
    if (kept == whole) return chunk;
    // It stays in its column as air, so that meshing it takes the old mesh away.
    if (kept.empty()) return std::make_shared<const Chunk>(kAir, blocks());
    ChunkCells cells;
    chunk->copy_to(cells);
    for (int y = 0; y < kChunkSide; ++y) {
        if (!kept.contains(whole.low + y)) clear_layer(cells, y);
    }
    return std::make_shared<const Chunk>(cells, blocks());
}

}  // namespace voxatlas
