#include "voxatlas/formats/detail/anvil_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <unordered_map>

#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kMostOpenRegions = 32;
constexpr std::size_t kFewestOpenRegions = 4;
constexpr std::uint64_t kMostUnpackedRegionBytes = 256 << 20;
constexpr std::size_t kMostSaveWarnings = 5;
constexpr int kRegionBlocks = kRegionSide * kSectionSide;
static_assert(kRegionBlocks == kRegionColumnsAcross * kChunkSide);

Box box_of_region(std::pair<int, int> key) {
    const glm::ivec2 low = glm::ivec2(key.second, key.first) * kRegionBlocks, high = low + kRegionBlocks;
    constexpr int kHeight = kSectionReach * kSectionSide;
    return {{low.x, -kHeight, low.y}, {high.x, kHeight, high.y}};
}

}  // namespace

AnvilSource::AnvilSource(std::shared_ptr<const SaveTree> tree, RegionFiles files, LegacyIds ids,
                         const OpenOptions& options)
    : tree_(std::move(tree)),
      files_(std::move(files)),
      ids_(std::move(ids)),
      warn_(options.warn),
      blocks_(options.blocks),
      reader_(blocks_, files_.begin()->second.parent_path().string()),
      decoder_(reader_, ids_),
      ids_digest_(ids_.digest()),
      coarse_cache_(options.cache_folder, blocks_) {
    for (const auto& [key, path] : files_) bounds_ = enclosure(bounds_, box_of_region(key));
}

// A column may be loaded many times, and a ruined save has thousands of bad ones.
void AnvilSource::warn_once(const std::string& message) const {
    const std::scoped_lock lock(warnings_mutex_);
    if (!warn_ || warnings_.size() > kMostSaveWarnings || !warnings_.insert(message).second) return;
    warn_(fmt::format(
        "{}; it is left out{}", message,
        warnings_.size() > kMostSaveWarnings ? ", as any further damage will be without a warning" : ""));
}

// Its region is null if it is absent, empty or unreadable. It is opened anew if its file has changed.
AnvilSource::OpenRegion AnvilSource::open_region(RegionKey key) const {
    const auto file = files_.find(key);
    if (file == files_.end()) return {key};
    const std::scoped_lock lock(regions_mutex_);
    const FileStatus status = tree_->status(file->second).value_or(FileStatus{});
    const auto open = std::ranges::find(open_regions_, key, &OpenRegion::key);
    if (open != open_regions_.end() && open->status.stamp == status.stamp) {
        open_regions_.splice(open_regions_.begin(), open_regions_, open);
        return *open;
    }
    if (open != open_regions_.end()) open_regions_.erase(open);
    OpenRegion& opened = open_regions_.emplace_front(OpenRegion{key, status});
    close_unused_regions();
    try {
        if (status.size > 0) opened.region = std::make_shared<const Region>(tree_->open_region(file->second));
    } catch (const Error& error) {
        warn_once(error.what());
    }
    return opened;
}

// The caller holds regions_mutex_.
void AnvilSource::close_unused_regions() const {
    std::uint64_t unpacked = 0;
    for (const OpenRegion& open : open_regions_) unpacked += tree_->unpacks_regions() ? open.status.size : 0;
    while (open_regions_.size() > kMostOpenRegions ||
           (open_regions_.size() > kFewestOpenRegions && unpacked > kMostUnpackedRegionBytes)) {
        unpacked -= std::min(unpacked, open_regions_.back().status.size);
        open_regions_.pop_back();
    }
}

void AnvilSource::close_region(RegionKey key) const {
    const std::scoped_lock lock(regions_mutex_);
    open_regions_.remove_if([&](const OpenRegion& open) { return open.key == key; });
}

std::vector<glm::ivec2> AnvilSource::chunks_in(RegionKey key) const {
    std::vector<glm::ivec2> chunks;
    const std::shared_ptr<const Region> file = region(key);
    for (int slot = 0; file && slot < kRegionSlots; ++slot) {
        if (file->has(slot)) chunks.push_back(file->chunk_position(slot));
    }
    return chunks;
}

// The game moves a chunk when it saves it, and gives its sectors to another. So a chunk counts only if the
// table still points to it after it was read; a file's time is too coarse to tell that.
// Returns false if the chunk is left out.
bool AnvilSource::read_chunk(glm::ivec2 position, const ChunkVisit& visit) const {
    constexpr int kAttempts = 4;
    const glm::ivec2 inner = position & (kRegionSide - 1);
    const glm::ivec2 outer = (position - inner) / kRegionSide;
    const int slot = inner.y * kRegionSide + inner.x;
    for (int attempt = 1;; ++attempt) {
        const std::shared_ptr<const Region> file = region({outer.y, outer.x});
        if (!file) return true;
        try {
            const Bytes tags = file->has(slot) ? file->read(slot) : Bytes();
            if (file->is_current(slot)) {
                if (file->has(slot)) visit(tags, file->name_of(slot));
                return true;
            }
        } catch (const Error& error) {
            if (file->is_current(slot) && file == region({outer.y, outer.x})) {
                warn_once(error.what());
                return false;
            }
        }
        if (attempt == kAttempts) {
            warn_once(file->name_of(slot) + ": keeps changing while it is read");
            return false;
        }
        close_region({outer.y, outer.x});
    }
}

// As in the game, a chunk goes where the region files it, whatever it says of itself.
std::vector<BlockEntity> AnvilSource::block_entities(ColumnKey key) const {
    std::unordered_map<glm::ivec3, BlockEntity, KeyHash> by_cell;
    for (const glm::ivec2 quarter : kColumnQuarters) {
        const glm::ivec2 corner = (key * 2 + quarter) * kSectionSide;
        read_chunk(key * 2 + quarter, [&](ByteSpan tags, const std::string& name) {
            for (BlockEntity& entity : decode_block_entities(nbt::read_plain(tags, name).root, name)) {
                const glm::ivec3 inner = entity.position & (kSectionSide - 1);
                const glm::ivec3 cell(corner.x + inner.x, entity.position.y, corner.y + inner.z);
                entity.position = cell;
                if (bounds_.contains(cell)) by_cell.insert_or_assign(cell, std::move(entity));
            }
        });
    }
    std::vector<BlockEntity> entities;
    entities.reserve(by_cell.size());
    for (auto& [cell, entity] : by_cell) entities.push_back(std::move(entity));
    return entities;
}

AnvilSource::ReadColumn AnvilSource::read_column(ColumnKey key) const {
    ReadColumn column;
    for (std::size_t quarter = 0; quarter < kColumnQuarters.size(); ++quarter) {
        const auto decode = [&](ByteSpan tags, const std::string& name) {
            column.chunks[quarter] = decoder_.decode(tags, name);
        };
        if (!read_chunk(key * 2 + kColumnQuarters[quarter], decode)) column.is_sound = false;
    }
    return column;
}

ChunkColumn AnvilSource::load(ColumnKey key) const { return to_chunks(read_column(key).chunks, blocks_); }

std::uint64_t AnvilSource::count(ColumnKey key, Census& census) const {
    return count_column(read_column(key).chunks, key, census);
}

void AnvilSource::downsample(CoarseColumn& coarse) const {
    const int level = coarse.key().level;
    for (const ColumnKey key : columns_in(box_of(coarse.key())))
        coarse.queue_levels(
            key, [this, key, level](const BlockTable& blocks) { return coarse_levels(key, level, blocks); });
}

// The origin is from before the reading, so a region that changes meanwhile is read again.
std::shared_ptr<const CoarseLevels> AnvilSource::coarse_levels(ColumnKey key, int level,
                                                               const BlockTable& blocks) const {
    const ColumnKey outer = (key - (key & (kRegionColumnsAcross - 1))) / kRegionColumnsAcross;
    const OpenRegion open = open_region({outer.y, outer.x});
    if (!open.region) return std::make_shared<const CoarseLevels>();
    const CoarseCache::Origin origin{normal_path(files_.at(open.key)).string(),
                                     open.status.stamp ^ open.region->digest() ^ ids_digest_};
    std::shared_ptr<const CoarseLevels> levels = coarse_cache_.find(origin, key);
    if (levels && levels->has_level(level) && levels->holds_for(blocks)) return levels;

    const ReadColumn column = read_column(key);
    levels = std::make_shared<const CoarseLevels>(to_coarse_levels(column.chunks, blocks, level));
    // Damage must be warned of each time, and a failure to read may pass.
    if (column.is_sound) coarse_cache_.add(origin, key, levels);
    return levels;
}

// Region by region, so that work on a whole save keeps few of them open.
std::vector<ColumnKey> AnvilSource::columns_in(const Box& area) const {
    std::vector<ColumnKey> keys;
    for (const auto& [region_key, path] : files_) {
        if (intersection(box_of_region(region_key), area).empty()) continue;
        std::set<std::pair<int, int>> by_row;
        for (const glm::ivec2 chunk : chunks_in(region_key)) {
            const ColumnKey key = chunk >> 1;
            if (!intersection(box_of(key), area).empty()) by_row.emplace(key.y, key.x);
        }
        for (const auto& [z, x] : by_row) keys.emplace_back(x, z);
    }
    return keys;
}

std::optional<glm::dvec2> AnvilSource::chunk_near(glm::dvec2 place) const {
    const auto middle_of = [](glm::ivec2 square, int side) {
        return (glm::dvec2(square) + 0.5) * (1.0 * side);
    };
    std::multimap<double, RegionKey> nearest_first;
    for (const auto& [key, path] : files_)
        nearest_first.emplace(glm::distance(place, middle_of({key.second, key.first}, kRegionBlocks)), key);
    for (const auto& [distance, key] : nearest_first) {
        const std::vector<glm::ivec2> chunks = chunks_in(key);
        if (chunks.empty()) continue;
        // The chunks at the rim of what was explored are often still empty, so aim for the centre.
        glm::dvec2 centre(0);
        for (const glm::ivec2 chunk : chunks)
            centre += glm::dvec2(chunk) / static_cast<double>(chunks.size());
        const auto offset = [&](glm::ivec2 chunk) { return glm::distance(centre, glm::dvec2(chunk)); };
        return middle_of(std::ranges::min(chunks, {}, offset), kSectionSide);
    }
    return std::nullopt;
}

}  // namespace voxatlas::detail
