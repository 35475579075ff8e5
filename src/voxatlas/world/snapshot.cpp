#include "voxatlas/world/snapshot.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "voxatlas/world/block_entity.hpp"

namespace voxatlas {
namespace {

class WorldSnapshot final : public ChunkSource {
public:
    WorldSnapshot(std::shared_ptr<const World> world, std::shared_ptr<const BlockRegistry> registry)
        : world_(std::move(world)), edits_(world_->edits()), bounds_(world_->bounds()) {
        if (registry && registry != world_->blocks().registry())
            own_blocks_.emplace(world_->blocks(), std::move(registry));
    }

    [[nodiscard]] const BlockTable& blocks() const override {
        return own_blocks_ ? *own_blocks_ : world_->blocks();
    }
    [[nodiscard]] std::optional<Box> bounds() const override { return bounds_; }
    [[nodiscard]] float climate(glm::ivec2 place) const override { return world_->source().climate(place); }
    [[nodiscard]] Environment environment() const override { return world_->source().environment(); }
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override {
        return world_->columns_in(area);
    }

    [[nodiscard]] ChunkColumn load(ColumnKey key) const override {
        ChunkColumn column = with_edits(key, world_->source().load(key));
        if (!own_blocks_) return column;
        ChunkCells cells;
        for (auto& [y, chunk] : column) {
            chunk->copy_to(cells);
            chunk = std::make_shared<const Chunk>(cells, blocks());
        }
        return column;
    }

    // Without those whose block was replaced by another kind.
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override {
        std::vector<BlockEntity> entities = world_->source().block_entities(key);
        if (entities.empty() || !edits_.contains(key)) return entities;
        const ChunkColumn before = world_->source().load(key);
        const ChunkColumn after = with_edits(key, before);
        const auto name_at = [&](const ChunkColumn& column, const BlockEntity& entity) {
            return blocks()[block_in(&column, entity.position)].name();
        };
        std::erase_if(entities, [&](const BlockEntity& entity) {
            return name_at(before, entity) != name_at(after, entity);
        });
        return entities;
    }

private:
    [[nodiscard]] ChunkColumn with_edits(ColumnKey key, ChunkColumn column) const {
        const auto edited = edits_.find(key);
        if (edited == edits_.end()) return column;
        for (const auto& [y, chunk] : edited->second) {
            column[y] = chunk;
            if (chunk->is_air()) column.erase(y);
        }
        return column;
    }

    std::shared_ptr<const World> world_;
    World::Edits edits_;
    std::optional<Box> bounds_;
    std::optional<BlockTable> own_blocks_;
};

}  // namespace

std::shared_ptr<const ChunkSource> snapshot_of(std::shared_ptr<const World> world,
                                               std::shared_ptr<const BlockRegistry> registry) {
    return std::make_shared<WorldSnapshot>(std::move(world), std::move(registry));
}

}  // namespace voxatlas
