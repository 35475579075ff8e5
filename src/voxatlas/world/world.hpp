#pragma once

#include <array>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// A column and the eight round it: a snapshot that a worker can mesh while the world moves on.
class Surroundings {
public:
    [[nodiscard]] const ChunkColumn& centre() const { return *columns_[4]; }
    /// Valid while this snapshot lives.
    [[nodiscard]] Neighbourhood around(int chunk_y) const;

    /// `offset` runs from -1 to 1 in x and z.
    [[nodiscard]] const ChunkColumn& column(glm::ivec2 offset) const {
        return *columns_[4 + offset.x + 3 * offset.y];
    }

private:
    friend class World;

    std::array<std::shared_ptr<const ChunkColumn>, 9> columns_;
};

/// The columns of a source that are in memory. Loads each once, whichever threads ask for it.
class World {
public:
    /// Past `cache_bytes`, the columns used longest ago are dropped; they load again when asked for.
    explicit World(std::shared_ptr<const ChunkSource> source,
                   std::size_t cache_bytes = std::size_t{384} << 20);

    [[nodiscard]] const ChunkSource& source() const { return *source_; }
    [[nodiscard]] const BlockTable& blocks() const { return source_->blocks(); }

    [[nodiscard]] std::shared_ptr<const ChunkColumn> column(ColumnKey key);
    /// Null if it is not in memory. Never waits.
    [[nodiscard]] std::shared_ptr<const ChunkColumn> loaded_column(ColumnKey key) const;
    [[nodiscard]] Surroundings surroundings(ColumnKey key);
    [[nodiscard]] BlockId block(glm::ivec3 position);

    /// Changes one block, and returns the chunk that now holds it. Edits lie over the source, which is never
    /// changed, and are never dropped. Call it from one thread, with a position in kWholeWorld.
    std::shared_ptr<const Chunk> set_block(glm::ivec3 position, BlockId block);
    /// As the source's, with the columns that edits have added.
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const;

    /// As the source's, with the edits.
    [[nodiscard]] std::optional<Box> bounds() const;
    /// The same.
    [[nodiscard]] int skyline(const Box& area) const;
    /// The same.
    void downsample(CoarseColumn& coarse);

    void drop_if(const std::function<bool(ColumnKey)>& unwanted);
    [[nodiscard]] std::size_t loaded_columns() const;

private:
    struct Slot;

    std::shared_ptr<const ChunkColumn> fetch(ColumnKey key, bool wait);
    void enforce_budget();

    std::shared_ptr<const ChunkSource> source_;
    std::size_t cache_bytes_;
    mutable std::mutex mutex_;
    std::unordered_map<ColumnKey, std::shared_ptr<Slot>, KeyHash> slots_;
    std::unordered_map<ColumnKey, ChunkColumn, KeyHash> edits_;
    Box edited_box_;
    std::uint64_t clock_ = 0;
    std::size_t bytes_since_count_ = 0;
};

}  // namespace voxatlas
