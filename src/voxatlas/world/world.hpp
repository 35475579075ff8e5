#pragma once

#include <array>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// The offsets of a column and of the eight round it, row by row.
inline constexpr std::array<ColumnKey, 9> kColumnsRound{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Adds the chunks of `column` from `chunk_y` - 1 to `chunk_y` + 1, at `offset` in x and z.
void add_to_neighbourhood(const ChunkColumn& column, ColumnKey offset, int chunk_y, Neighbourhood& chunks);

/// A column and the eight round it: a snapshot that a worker can mesh while the world moves on.
class Surroundings {
public:
    Surroundings() = default;
    /// Of the column at (0, 0). `columns` are in the order of kColumnsRound.
    explicit Surroundings(std::array<std::shared_ptr<const ChunkColumn>, 9> columns)
        : columns_(std::move(columns)) {}

    [[nodiscard]] const ChunkColumn& centre() const { return column({0, 0}); }
    /// Valid while this snapshot lives.
    [[nodiscard]] Neighbourhood around(int chunk_y) const;

    /// `offset` runs from -1 to 1 in x and z.
    [[nodiscard]] const ChunkColumn& column(ColumnKey offset) const { return *columns_[slot_of(offset)]; }

private:
    friend class World;
    friend class StyledWorld;

    static int slot_of(ColumnKey offset) { return (offset.x + 1) + 3 * (offset.y + 1); }

    std::array<std::shared_ptr<const ChunkColumn>, 9> columns_;
    ColumnKey key_{0};
};

/// What a World announces of each edit, once for each chunk.
struct BlockEdit {
    glm::ivec3 position;  ///< The lowest of `cells`.
    Box cells;
    const ChunkColumn& column;  ///< That holds the block, as it is after the edit.
    bool column_was_empty;
};

class EditListener;
class ColumnPins;

/// The columns of a source that are in memory, and the edits that lie over them. Loads each column once,
/// whichever threads ask for it. Every member may be called from any thread.
class World {
public:
    using Edits = std::unordered_map<ColumnKey, ChunkColumn, KeyHash>;
    /// Makes the chunk in which `cells` are changed. `old` is air if they are all of it.
    using ChunkEditor = std::function<std::shared_ptr<const Chunk>(const Box& cells, const Chunk& old)>;

    /// Past `cache_bytes`, the columns used longest ago are dropped; they load again when asked for.
    explicit World(std::shared_ptr<const ChunkSource> source,
                   std::size_t cache_bytes = std::size_t{384} << 20);

    [[nodiscard]] const ChunkSource& source() const { return *source_; }
    [[nodiscard]] const BlockTable& blocks() const { return source_->blocks(); }

    [[nodiscard]] std::shared_ptr<const ChunkColumn> column(ColumnKey key);
    [[nodiscard]] Surroundings surroundings(ColumnKey key);
    [[nodiscard]] BlockId block(glm::ivec3 position);

    /// Null if it is not in memory. Never waits.
    [[nodiscard]] std::shared_ptr<const ChunkColumn> loaded_column(ColumnKey key) const;
    /// Air if its column is not in memory. Never waits.
    [[nodiscard]] const Block& loaded_block(glm::ivec3 position) const;
    [[nodiscard]] std::size_t loaded_columns() const;

    /// Changes one block in kWholeWorld, and tells every EditListener before it returns. The source is never
    /// changed, and edits are never dropped.
    void set_block(glm::ivec3 position, BlockId block);
    /// The same for a box, column by column. A column is loaded only if something needs it.
    void edit(const Box& box, const ChunkEditor& editor);
    [[nodiscard]] bool is_edited(ColumnKey key) const;
    /// The edited chunks as they are now, those of pure air too.
    [[nodiscard]] Edits edits() const;

    // These are as the source's, with the edits.
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const;
    [[nodiscard]] std::optional<Box> bounds() const;
    [[nodiscard]] int skyline(const Box& area) const;
    void downsample(CoarseColumn& coarse);

private:
    friend class EditListener;
    friend class ColumnPins;
    struct Slot;

    std::shared_ptr<const ChunkColumn> fetch(ColumnKey key, bool wait);
    void enforce_budget();
    void edit_column(const Box& box, const ChunkEditor& editor);

    std::shared_ptr<const ChunkSource> source_;
    std::size_t cache_bytes_;

    std::mutex editing_;  // Held through an edit and its announcement. Guards the listeners.
    std::vector<const EditListener*> listeners_;

    mutable std::mutex mutex_;  // Guards all that follows.
    std::unordered_map<ColumnKey, std::shared_ptr<Slot>, KeyHash> slots_;
    Edits edits_;
    std::vector<const ColumnPins*> pins_;
    Box edited_box_;
    std::uint64_t clock_ = 0;
    std::size_t bytes_since_count_ = 0;
};

/// Hears of each edit of a world, for as long as it lives. The world must outlive it.
class EditListener {
public:
    /// `on_edit` runs on the thread that edits, so it should only take note. It must not edit the world.
    EditListener(World& world, std::function<void(const BlockEdit&)> on_edit);
    EditListener(const EditListener&) = delete;
    EditListener& operator=(const EditListener&) = delete;
    ~EditListener();

private:
    friend class World;

    World& world_;
    std::function<void(const BlockEdit&)> on_edit_;
};

/// The columns that one view needs in memory. The world must outlive it.
class ColumnPins {
public:
    using Keys = std::unordered_set<ColumnKey, KeyHash>;

    explicit ColumnPins(World& world);
    ColumnPins(const ColumnPins&) = delete;
    ColumnPins& operator=(const ColumnPins&) = delete;
    ~ColumnPins();

    /// Replaces this view's columns, and drops from the world those that no view needs. Loads nothing, and
    /// the world's budget still holds.
    void set(Keys keys);

private:
    World& world_;
    Keys keys_;
};

}  // namespace voxatlas
