#include "voxatlas/world/styled_world.hpp"

#include <algorithm>
#include <utility>

namespace voxatlas {

StyledWorld::StyledWorld(World& world, std::shared_ptr<const BlockRegistry> registry) : world_(world) {
    const std::shared_ptr<const BlockRegistry>& own = world.blocks().registry();
    if (!registry && own && own->options().models)
        registry = std::make_shared<const BlockRegistry>(RegistryOptions{.blocks = own->options().blocks});
    if (registry && registry != own) own_blocks_.emplace(world.blocks(), std::move(registry));
}

Surroundings StyledWorld::surroundings(ColumnKey key) {
    Surroundings snapshot = world_.surroundings(key);
    if (!own_blocks_) return snapshot;
    for (const ColumnKey offset : kColumnsRound) {
        auto& column = snapshot.columns_[Surroundings::slot_of(offset)];
        column = styled(key + offset, column);
    }
    return snapshot;
}

std::shared_ptr<const ChunkColumn> StyledWorld::styled(ColumnKey key,
                                                       const std::shared_ptr<const ChunkColumn>& origin) {
    std::unique_lock lock(mutex_);
    if (const auto found = columns_.find(key);
        found != columns_.end() && found->second.origin.lock() == origin)
        return found->second.column;
    lock.unlock();

    auto column = std::make_shared<ChunkColumn>(*origin);
    for (auto& [y, chunk] : *column) chunk = styled(std::move(chunk));

    lock.lock();
    if (columns_.size() >= prune_at_) {
        constexpr std::size_t kSlack = 64;
        std::erase_if(columns_, [](const auto& entry) { return entry.second.origin.expired(); });
        prune_at_ = columns_.size() + columns_.size() / 4 + kSlack;
    }
    columns_[key] = {origin, column};
    return column;
}

std::shared_ptr<const Chunk> StyledWorld::styled(std::shared_ptr<const Chunk> chunk) const {
    const auto is_alike = [&](BlockId id) { return meshes_alike(world_.blocks()[id], blocks()[id]); };
    if (std::ranges::all_of(chunk->palette(), is_alike)) return chunk;
    ChunkCells cells;
    chunk->copy_to(cells);
    return std::make_shared<const Chunk>(cells, blocks());
}

}  // namespace voxatlas
