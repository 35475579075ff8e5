#include "voxatlas/world/snapshot.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxatlas/world/block_entity.hpp"
#include "voxatlas/world/styled_world.hpp"

namespace voxatlas {
namespace {

/// A world's blocks, changed in some way, under its own sky.
class WorldSource : public ChunkSource {
public:
    explicit WorldSource(std::shared_ptr<World> world)
        : world_(std::move(world)), bounds_(world_->bounds()) {}

    [[nodiscard]] float climate(glm::ivec2 place) const override { return source().climate(place); }
    [[nodiscard]] Environment environment() const override { return source().environment(); }
    [[nodiscard]] std::optional<Box> bounds() const override { return bounds_; }

protected:
    [[nodiscard]] World& world() const { return *world_; }
    [[nodiscard]] const ChunkSource& source() const { return world_->source(); }

private:
    std::shared_ptr<World> world_;
    std::optional<Box> bounds_;
};

class RestyledSource final : public WorldSource {
public:
    RestyledSource(std::shared_ptr<const ChunkSource> plain, std::shared_ptr<const BlockRegistry> registry)
        : WorldSource(std::make_shared<World>(std::move(plain))), style_(world(), std::move(registry)) {}

    [[nodiscard]] const BlockTable& blocks() const override { return style_.blocks(); }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override { return style_.surroundings(key).centre(); }
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override {
        return source().columns_in(area);
    }
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override {
        return source().block_entities(key);
    }

private:
    mutable StyledWorld style_;
};

class EditedSource final : public WorldSource {
public:
    EditedSource(std::shared_ptr<World> edited, const Box& area)
        : WorldSource(std::move(edited)), keys_(world().columns_in(area)) {
        for (const ColumnKey key : keys_) {
            if (world().is_edited(key)) edited_[key] = world().column(key);
        }
    }

    [[nodiscard]] const BlockTable& blocks() const override { return source().blocks(); }

    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override {
        std::vector<ColumnKey> keys = keys_;
        std::erase_if(keys, [&](ColumnKey key) { return intersection(box_of(key), area).empty(); });
        return keys;
    }

    [[nodiscard]] ChunkColumn load(ColumnKey key) const override {
        const auto edited = edited_.find(key);
        return edited == edited_.end() ? source().load(key) : *edited->second;
    }

    // A chest's items go with the chest.
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override {
        std::vector<BlockEntity> entities = source().block_entities(key);
        const auto edited = edited_.find(key);
        if (edited == edited_.end() || entities.empty()) return entities;
        const ChunkColumn before = source().load(key);
        std::erase_if(entities, [&](const BlockEntity& entity) {
            return blocks()[block_in(&before, entity.position)].name() !=
                   blocks()[block_in(edited->second.get(), entity.position)].name();
        });
        return entities;
    }

private:
    std::vector<ColumnKey> keys_;
    std::unordered_map<ColumnKey, std::shared_ptr<const ChunkColumn>, KeyHash> edited_;
};

}  // namespace

std::shared_ptr<const ChunkSource> snapshot_of(std::shared_ptr<World> world, const Box& area) {
    return clip(std::make_shared<EditedSource>(std::move(world), area), area);
}

std::shared_ptr<const ChunkSource> with_models(std::shared_ptr<const ChunkSource> source,
                                               std::shared_ptr<const BlockRegistry> registry) {
    return std::make_shared<RestyledSource>(std::move(source), std::move(registry));
}

}  // namespace voxatlas
