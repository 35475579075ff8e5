#include "voxatlas/world/world.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas {

namespace {

std::size_t bytes_of(const ChunkColumn& column) {
    constexpr std::size_t kBookkeeping = 256;
    std::size_t bytes = kBookkeeping;
    for (const auto& [y, chunk] : column) bytes += chunk->memory_bytes();
    return bytes;
}

}  // namespace

void add_to_neighbourhood(const ChunkColumn& column, ColumnKey offset, int chunk_y, Neighbourhood& chunks) {
    for (auto it = column.lower_bound(chunk_y - 1); it != column.end() && it->first <= chunk_y + 1; ++it)
        chunks.set({offset.x, it->first - chunk_y, offset.y}, *it->second);
}

Neighbourhood Surroundings::around(int chunk_y) const {
    Neighbourhood chunks(ChunkKey(key_.x, chunk_y, key_.y) * kChunkSide);
    for (const ColumnKey offset : kColumnsRound)
        add_to_neighbourhood(column(offset), offset, chunk_y, chunks);
    return chunks;
}

struct World::Slot {
    std::mutex loading;
    std::shared_ptr<const ChunkColumn> column;
    std::size_t bytes = 0;
    std::uint64_t last_use = 0;
};

World::World(std::shared_ptr<const ChunkSource> source, std::size_t cache_bytes)
    : source_(std::move(source)), cache_bytes_(cache_bytes) {}

// Null if another thread is loading the column and `wait` is false.
std::shared_ptr<const ChunkColumn> World::fetch(ColumnKey key, bool wait) {
    std::unique_lock lock(mutex_);
    std::shared_ptr<Slot>& entry = slots_[key];
    if (!entry) entry = std::make_shared<Slot>();
    entry->last_use = ++clock_;
    const std::shared_ptr<Slot> slot = entry;
    lock.unlock();

    std::unique_lock loading(slot->loading, std::try_to_lock);
    if (!loading && !wait) return nullptr;
    if (!loading) loading.lock();
    if (slot->column) return slot->column;

    ChunkColumn column = source_->load(key);
    lock.lock();
    if (const auto edited = edits_.find(key); edited != edits_.end()) {
        for (const auto& [y, chunk] : edited->second) column[y] = chunk;
    }
    slot->column = std::make_shared<const ChunkColumn>(std::move(column));
    slot->bytes = bytes_of(*slot->column);
    bytes_since_count_ += slot->bytes;
    if (bytes_since_count_ > cache_bytes_ / 8) enforce_budget();
    return slot->column;
}

void World::enforce_budget() {
    bytes_since_count_ = 0;
    std::vector<decltype(slots_)::iterator> newest_first;
    for (auto it = slots_.begin(); it != slots_.end(); ++it) newest_first.push_back(it);
    std::ranges::sort(newest_first, std::greater(), [](auto it) { return it->second->last_use; });
    std::size_t bytes = 0;
    for (const auto it : newest_first) {
        bytes += it->second->bytes;
        if (bytes > cache_bytes_) slots_.erase(it);
    }
}

std::shared_ptr<const ChunkColumn> World::column(ColumnKey key) { return fetch(key, true); }

std::shared_ptr<const ChunkColumn> World::loaded_column(ColumnKey key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = slots_.find(key);
    return found == slots_.end() ? nullptr : found->second->column;
}

Surroundings World::surroundings(ColumnKey key) {
    // Workers on neighbouring columns want the same ones: each loads what is free before it waits.
    Surroundings snapshot;
    snapshot.key_ = key;
    for (const bool wait : {false, true}) {
        for (const ColumnKey offset : kColumnsRound) {
            auto& column = snapshot.columns_[Surroundings::slot_of(offset)];
            if (!column) column = fetch(key + offset, wait);
        }
    }
    return snapshot;
}

BlockId World::block(glm::ivec3 position) { return block_in(column(column_of(position)).get(), position); }

const Block& World::loaded_block(glm::ivec3 position) const {
    return blocks()[block_in(loaded_column(column_of(position)).get(), position)];
}

void World::set_block(glm::ivec3 position, BlockId block) {
    edit({position, position + 1}, [&](const Box& /*cells*/, const Chunk& old) {
        ChunkCells cells;
        old.copy_to(cells);
        cells[cell_of(position)] = block;
        return std::make_shared<const Chunk>(cells, blocks());
    });
}

void World::edit(const Box& box, const ChunkEditor& editor) {
    if (box.empty()) return;
    const std::scoped_lock one_edit_at_a_time(editing_);
    const ColumnKey first = column_of(box.min);
    const ColumnKey last = column_of(box.max - 1);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x)
            edit_column(intersection(box, box_of(ColumnKey(x, z))), editor);
    }
}

void World::edit_column(const Box& box, const ChunkEditor& editor) {
    const ColumnKey key = column_of(box.min);
    const auto cells_in = [&](int y) { return intersection(box, box_of(ChunkKey(key.x, y, key.y))); };
    const bool is_whole_chunks = ((box.min | box.max) & kLastInChunk) == glm::ivec3(0);
    std::shared_ptr<const ChunkColumn> before = is_whole_chunks && listeners_.empty() ? nullptr : column(key);

    ChunkColumn made;
    for (int y = chunk_of(box.min).y; y <= chunk_of(box.max - 1).y; ++y) {
        const bool keeps_some = cells_in(y).cells() < kChunkCells && before->contains(y);
        made[y] = editor(cells_in(y), keeps_some ? *before->at(y) : Chunk::air());
    }

    std::unique_lock lock(mutex_);
    for (const auto& [y, chunk] : made) edits_[key][y] = chunk;
    edited_box_ = enclosure(edited_box_, box);
    if (const auto loaded = slots_.find(key); !before && loaded != slots_.end())
        before = loaded->second->column;
    if (!before) return;  // Whoever loads it will find the edits.

    const auto after = std::make_shared<ChunkColumn>(*before);
    for (const auto& [y, chunk] : made) (*after)[y] = chunk;
    // In a new slot, since workers read the old one's column without the lock.
    const auto slot = std::make_shared<Slot>();
    slot->column = after;
    slot->bytes = bytes_of(*after);
    slot->last_use = ++clock_;
    slots_[key] = slot;
    lock.unlock();

    for (const EditListener* listener : listeners_) {
        for (const auto& [y, chunk] : made)
            listener->on_edit_({cells_in(y).min, cells_in(y), *after, before->empty()});
    }
}

World::Edits World::edits() const {
    const std::scoped_lock lock(mutex_);
    return edits_;
}

bool World::is_edited(ColumnKey key) const {
    const std::scoped_lock lock(mutex_);
    return edits_.contains(key);
}

std::vector<ColumnKey> World::columns_in(const Box& area) const {
    std::vector<ColumnKey> keys = source_->columns_in(area);
    const std::scoped_lock lock(mutex_);
    if (edits_.empty()) return keys;
    const std::unordered_set<ColumnKey, KeyHash> listed(keys.begin(), keys.end());
    for (const auto& [key, chunks] : edits_) {
        if (!intersection(box_of(key), area).empty() && !listed.contains(key)) keys.push_back(key);
    }
    return keys;
}

std::optional<Box> World::bounds() const {
    const std::optional<Box> box = source_->bounds();
    const std::scoped_lock lock(mutex_);
    return box ? std::optional(enclosure(*box, edited_box_)) : std::nullopt;
}

int World::skyline(const Box& area) const {
    const int top = source_->skyline(area);
    const std::scoped_lock lock(mutex_);
    return intersection(area, edited_box_).empty() ? top : std::max(top, edited_box_.max.y);
}

void World::downsample(CoarseColumn& coarse) {
    source_->downsample(coarse);
    const std::scoped_lock lock(mutex_);
    for (const auto& [key, chunks] : edits_) {
        if (coarse.key().covers({key}))
            coarse.queue_column(key, [this, edited = key] { return *column(edited); });
    }
}

std::size_t World::loaded_columns() const {
    const std::scoped_lock lock(mutex_);
    return slots_.size();
}

EditListener::EditListener(World& world, std::function<void(const BlockEdit&)> on_edit)
    : world_(world), on_edit_(std::move(on_edit)) {
    const std::scoped_lock lock(world_.editing_);
    world_.listeners_.push_back(this);
}

EditListener::~EditListener() {
    const std::scoped_lock lock(world_.editing_);
    std::erase(world_.listeners_, this);
}

ColumnPins::ColumnPins(World& world) : world_(world) {
    const std::scoped_lock lock(world_.mutex_);
    world_.pins_.push_back(this);
}

ColumnPins::~ColumnPins() {
    const std::scoped_lock lock(world_.mutex_);
    std::erase(world_.pins_, this);
}

void ColumnPins::set(Keys keys) {
    const std::scoped_lock lock(world_.mutex_);
    keys_ = std::move(keys);
    std::erase_if(world_.slots_, [&](const auto& slot) {
        return std::ranges::none_of(world_.pins_,
                                    [&](const ColumnPins* pins) { return pins->keys_.contains(slot.first); });
    });
}

}  // namespace voxatlas
