#pragma once

#include <memory>

#include "voxatlas/world/layer_range.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// A world as one view sees it: the same ids, with the models of that view's look, and air in the layers that
/// it hides. A chunk is shared with the world unless it is cut, or one of its blocks meshes differently.
/// Every member may be called from any thread.
class StyledWorld {
public:
    /// `world` must outlive it. With no `registry`, it keeps the world's custom blocks and the built-in
    /// models.
    explicit StyledWorld(World& world, std::shared_ptr<const BlockRegistry> registry = nullptr,
                         LayerRange layers = {});
    /// Shows other layers, and shares the models and the restyled chunks of `other`.
    StyledWorld(const StyledWorld& other, LayerRange layers);

    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] const BlockTable& blocks() const { return own_blocks_ ? *own_blocks_ : world_.blocks(); }
    [[nodiscard]] LayerRange layers() const { return layers_; }

    [[nodiscard]] Surroundings surroundings(ColumnKey key);
    /// The same with every layer.
    [[nodiscard]] Surroundings uncut_surroundings(ColumnKey key);

private:
    class ColumnCache;
    using ChunkPointer = std::shared_ptr<const Chunk>;

    [[nodiscard]] ChunkPointer styled(ChunkPointer chunk) const;
    [[nodiscard]] ChunkPointer cut(ChunkPointer chunk, int chunk_y) const;

    World& world_;
    std::shared_ptr<const BlockTable> own_blocks_;  // Null if the world's serve.
    LayerRange layers_;
    std::shared_ptr<ColumnCache> styled_columns_;
    std::shared_ptr<ColumnCache> cut_columns_;
};

}  // namespace voxatlas
