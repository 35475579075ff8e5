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

std::shared_ptr<Build> build_of(std::initializer_list<std::pair<Box, std::string_view>> boxes) {
    auto build = std::make_shared<Build>("build");
    for (const auto& [box, state] : boxes) {
        const BlockId block = build->intern(state);
        for (int z = box.min.z; z < box.max.z; ++z) {
            for (int y = box.min.y; y < box.max.y; ++y) {
                for (int x = box.min.x; x < box.max.x; ++x) build->set({x, y, z}, block);
            }
        }
    }
    build->finish();
    return build;
}

ChunkColumn EndlessFloor::load(ColumnKey /*key*/) const {
    ++loads_;
    return {{0, std::make_shared<const Chunk>(stone_, blocks_)}};
}

}  // namespace voxatlas::test
