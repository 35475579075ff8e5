#pragma once

#include <optional>
#include <unordered_map>
#include <utility>

#include "voxatlas/world/spawn.hpp"

namespace voxatlas {

/// Answers the questions of a search for a first view, and reads each column once. For one thread.
class LandSurvey {
public:
    /// Borrows `source`.
    LandSurvey(const ChunkSource& source, IsFinished is_finished)
        : source_(source), is_finished_(std::move(is_finished)) {}

    [[nodiscard]] const ChunkSource& source() const { return source_; }

    /// Valid until forget_columns().
    [[nodiscard]] const ChunkColumn& column(ColumnKey key);
    void forget_columns() { columns_.clear(); }

    [[nodiscard]] const Block& block(glm::ivec3 position);
    /// The y of the highest block at an x and z.
    [[nodiscard]] std::optional<int> top(glm::ivec2 place);
    [[nodiscard]] bool is_finished(glm::ivec2 place);
    [[nodiscard]] bool has_land(glm::ivec2 place) { return is_finished(place) && top(place); }

private:
    const ChunkSource& source_;
    IsFinished is_finished_;
    std::unordered_map<ColumnKey, ChunkColumn, KeyHash> columns_;
    std::unordered_map<glm::ivec2, bool, KeyHash> finished_;  // By Minecraft's chunks.
};

}  // namespace voxatlas
