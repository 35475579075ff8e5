#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// A world as one view sees it: the same ids, with the models of that view's look. A chunk is shared with the
/// world unless one of its blocks meshes differently. Every member may be called from any thread.
class StyledWorld {
public:
    /// `world` must outlive it. With no `registry`, it keeps the world's custom blocks and the built-in
    /// models.
    explicit StyledWorld(World& world, std::shared_ptr<const BlockRegistry> registry = nullptr);

    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] const BlockTable& blocks() const { return own_blocks_ ? *own_blocks_ : world_.blocks(); }

    [[nodiscard]] Surroundings surroundings(ColumnKey key);

private:
    struct StyledColumn {
        std::weak_ptr<const ChunkColumn> origin;
        std::shared_ptr<const ChunkColumn> column;
    };

    [[nodiscard]] std::shared_ptr<const ChunkColumn> styled(ColumnKey key,
                                                            const std::shared_ptr<const ChunkColumn>& origin);
    [[nodiscard]] std::shared_ptr<const Chunk> styled(std::shared_ptr<const Chunk> chunk) const;

    World& world_;
    std::optional<BlockTable> own_blocks_;  // Nothing if the world's serve.
    std::mutex mutex_;
    std::unordered_map<ColumnKey, StyledColumn, KeyHash> columns_;
    std::size_t prune_at_ = 0;
};

}  // namespace voxatlas
