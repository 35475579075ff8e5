#include "support/sources.hpp"

#include <memory>
#include <string_view>
#include <utility>

namespace voxatlas::test {

BlockList list_blocks(const ChunkSource& source) {
    BlockList list;
    for (const ColumnKey key : source.columns_in(source.bounds().value())) {
        for (const auto& [y, chunk] : source.load(key)) {
            for (int cell = 0; cell < kChunkCells; ++cell) {
                if (chunk->block(cell) == kAir) continue;
                const glm::ivec3 at = ChunkKey(key.x, y, key.y) * kChunkSide + position_of(cell);
                list[{at.x, at.y, at.z}] = source.blocks()[chunk->block(cell)].state;
            }
        }
    }
    return list;
}

std::shared_ptr<Build> build_of(std::initializer_list<std::pair<Box, std::string_view>> boxes,
                                const std::vector<BlockEntity>& block_entities) {
    auto build = std::make_shared<Build>("build");
    for (const auto& [box, state] : boxes) {
        const BlockId block = build->intern(state);
        for (int z = box.min.z; z < box.max.z; ++z) {
            for (int y = box.min.y; y < box.max.y; ++y) {
                for (int x = box.min.x; x < box.max.x; ++x) build->set({x, y, z}, block);
            }
        }
    }
    for (const BlockEntity& entity : block_entities) build->set_block_entity(entity);
    build->finish();
    return build;
}

std::shared_ptr<Build> build_from(const BlockList& blocks) {
    auto build = std::make_shared<Build>("build");
    for (const auto& [at, state] : blocks) build->set({at[0], at[1], at[2]}, build->intern(state));
    build->finish();
    return build;
}

std::shared_ptr<const ChunkSource> moved(std::shared_ptr<const ChunkSource> source, ColumnKey columns) {
    struct Moved : ChunkSource {
        std::shared_ptr<const ChunkSource> inner;
        ColumnKey shift{0};

        [[nodiscard]] const BlockTable& blocks() const override { return inner->blocks(); }
        [[nodiscard]] ChunkColumn load(ColumnKey key) const override { return inner->load(key - shift); }
        [[nodiscard]] std::optional<Box> bounds() const override {
            const glm::ivec3 offset = glm::ivec3(shift.x, 0, shift.y) * kChunkSide;
            const Box box = inner->bounds().value();
            return Box{box.min + offset, box.max + offset};
        }
    };
    auto result = std::make_shared<Moved>();
    result->inner = std::move(source);
    result->shift = columns;
    return result;
}

ChunkColumn EndlessFloor::load(ColumnKey /*key*/) const {
    ++loads_;
    return {{0, std::make_shared<const Chunk>(stone_, blocks_)}};
}

}  // namespace voxatlas::test
