#include "voxatlas/formats/detail/coarse_cache.hpp"

#include <xxhash.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::detail {
namespace {

int slot_in_region(ColumnKey column) {
    const ColumnKey inner = column & (kRegionColumnsAcross - 1);
    return inner.y * kRegionColumnsAcross + inner.x;
}

// The tables say what a save's names and numbers stand for, so a release that changes one starts afresh.
std::uint64_t cache_version_of(const CoarseCache::Origin& origin) {
    static const std::uint64_t kOfProgram = [] {
        std::uint64_t digest = kCoarseRegionFormat;
        for (const std::string_view path : embedded_paths()) {
            const ByteSpan table = embedded_file(path);
            if (path.ends_with(".toml")) digest = XXH64(table.data(), table.size(), digest);
        }
        return digest;
    }();
    return XXH64(origin.file.data(), origin.file.size(), kOfProgram ^ origin.stamp);
}

}  // namespace

CoarseCache::CoarseCache(const std::filesystem::path& folder, const BlockTable& blocks) : blocks_(&blocks) {
    if (!folder.empty()) folder_.emplace(folder);
}

CoarseCache::~CoarseCache() {
    try {
        for (const HeldRegion& region : regions_) store(region);
    } catch (const std::exception&) {
        return;  // Out of memory. They will be made again.
    }
}

std::shared_ptr<const CoarseLevels> CoarseCache::find(const Origin& origin, ColumnKey column) {
    const std::scoped_lock lock(mutex_);
    return hold(origin).columns[slot_in_region(column)];
}

void CoarseCache::add(const Origin& origin, ColumnKey column, std::shared_ptr<const CoarseLevels> levels) {
    const std::scoped_lock lock(mutex_);
    HeldRegion& region = hold(origin);
    std::shared_ptr<const CoarseLevels>& slot = region.columns[slot_in_region(column)];
    region.bytes -= slot ? slot->memory_bytes() : 0;
    region.bytes += levels->memory_bytes();
    region.changed = true;
    slot = std::move(levels);
    drop_unused_regions();
}

CoarseCache::HeldRegion& CoarseCache::hold(const Origin& origin) {
    const auto held = std::ranges::find_if(
        regions_, [&](const HeldRegion& region) { return region.origin.file == origin.file; });
    if (held != regions_.end() && held->origin.stamp == origin.stamp) {
        regions_.splice(regions_.begin(), regions_, held);
        return *held;
    }
    if (held != regions_.end()) regions_.erase(held);
    HeldRegion& region = regions_.emplace_front(HeldRegion{origin});
    const std::optional<Bytes> stored =
        folder_ ? folder_->read(origin.file, cache_version_of(origin)) : std::nullopt;
    try {
        if (stored) region.columns = decode_coarse_region(*stored, *blocks_, origin.file);
    } catch (const Error&) {
        region.columns = {};
    }
    for (const auto& column : region.columns) region.bytes += column ? column->memory_bytes() : 0;
    drop_unused_regions();
    return region;
}

void CoarseCache::drop_unused_regions() {
    constexpr std::size_t kMostBytes = 64 << 20;
    constexpr std::size_t kMostRegions = 256;
    std::size_t bytes = 0;
    for (const HeldRegion& region : regions_) bytes += region.bytes;
    while (regions_.size() > kMostRegions || (regions_.size() > 1 && bytes > kMostBytes)) {
        store(regions_.back());
        bytes -= regions_.back().bytes;
        regions_.pop_back();
    }
}

void CoarseCache::store(const HeldRegion& region) {
    if (!folder_ || !region.changed) return;
    folder_->write(region.origin.file, cache_version_of(region.origin),
                   encode_coarse_region(region.columns, *blocks_));
}

}  // namespace voxatlas::detail
