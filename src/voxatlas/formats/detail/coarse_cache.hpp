#pragma once

#include <cstdint>
#include <filesystem>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "voxatlas/formats/detail/cache_folder.hpp"
#include "voxatlas/formats/detail/coarse_region.hpp"

namespace voxatlas::detail {

/// The coarse levels of a save's columns. It holds those of the regions last used in memory, and writes a
/// region to its folder when it drops it or ends. Safe on any thread.
class CoarseCache {
public:
    /// What the levels of a region were made from.
    struct Origin {
        std::string file;
        std::uint64_t stamp;  ///< Changes with anything that the region's blocks depend on.
    };

    /// Borrows `blocks`. With an empty `folder`, it touches no file.
    CoarseCache(const std::filesystem::path& folder, const BlockTable& blocks);
    CoarseCache(const CoarseCache&) = delete;
    CoarseCache& operator=(const CoarseCache&) = delete;
    ~CoarseCache();

    /// Null if it has none from that origin.
    [[nodiscard]] std::shared_ptr<const CoarseLevels> find(const Origin& origin, ColumnKey column);
    void add(const Origin& origin, ColumnKey column, std::shared_ptr<const CoarseLevels> levels);

private:
    struct HeldRegion {
        Origin origin;
        CoarseRegion columns;
        std::size_t bytes = sizeof(CoarseRegion);
        bool changed = false;
    };

    HeldRegion& hold(const Origin& origin);
    void drop_unused_regions();
    void store(const HeldRegion& region);

    const BlockTable* blocks_;
    std::optional<CacheFolder> folder_;
    std::mutex mutex_;
    std::list<HeldRegion> regions_;  // Last used first.
};

}  // namespace voxatlas::detail
