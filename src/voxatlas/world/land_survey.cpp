#include "voxatlas/world/land_survey.hpp"

namespace voxatlas {

const ChunkColumn& LandSurvey::column(ColumnKey key) {
    const auto found = columns_.find(key);
    if (found != columns_.end()) return found->second;
    const bool exists = !intersection(box_of(key), kWholeWorld).empty();
    return columns_[key] = exists ? source_.load(key) : ChunkColumn();
}

const Block& LandSurvey::block(glm::ivec3 position) {
    const BlockId id = block_in(&column(column_of(position)), position);
    return source_.blocks()[id];
}

std::optional<int> LandSurvey::top(glm::ivec2 place) {
    const ChunkColumn& chunks = column(column_of({place.x, 0, place.y}));
    for (auto chunk = chunks.rbegin(); chunk != chunks.rend(); ++chunk) {
        for (int y = kLastInChunk; y >= 0; --y) {
            if (chunk->second->block(cell_of({place.x, y, place.y})) != kAir)
                return chunk->first * kChunkSide + y;
        }
    }
    return std::nullopt;
}

bool LandSurvey::is_finished(glm::ivec2 place) {
    if (!is_finished_) return true;
    const auto [entry, is_new] = finished_.try_emplace(place >> 4);
    if (is_new) entry->second = is_finished_(place);
    return entry->second;
}

}  // namespace voxatlas
