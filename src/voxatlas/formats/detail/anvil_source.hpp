#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/formats/detail/anvil_column.hpp"
#include "voxatlas/formats/detail/coarse_cache.hpp"
#include "voxatlas/formats/detail/save_layout.hpp"
#include "voxatlas/world/spawn.hpp"

namespace voxatlas::detail {

/// One dimension of a save. Reads a region's table, or a chunk, only when it is asked about it.
/// What cannot be read is air, and a warning. A running game may rewrite the regions at any time.
class AnvilSource final : public ChunkSource {
public:
    AnvilSource(std::shared_ptr<const SaveTree> tree, RegionFiles files, LegacyIds ids,
                const OpenOptions& options);

    [[nodiscard]] const BlockTable& blocks() const override { return blocks_; }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override;
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override;
    std::uint64_t count(ColumnKey key, Census& census) const override;
    void downsample(CoarseColumn& coarse) const override;
    /// Round whole regions, and at every height that Minecraft allows.
    [[nodiscard]] std::optional<Box> bounds() const override { return bounds_; }
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override;
    [[nodiscard]] bool streams() const override { return true; }
    [[nodiscard]] std::optional<Pose> first_view() const override {
        return view_at_entrance(*this, entrance_);
    }
    [[nodiscard]] Environment environment() const override { return environment_; }

    /// Call it before the source is shared.
    void set_entrance(Entrance entrance, Environment environment) {
        entrance_ = std::move(entrance);
        environment_ = environment;
    }

    /// The middle of a chunk that exists, in the nearest region that has one.
    [[nodiscard]] std::optional<glm::dvec2> chunk_near(glm::dvec2 place) const;

private:
    using RegionKey = RegionFiles::key_type;
    using ChunkVisit = std::function<void(ByteSpan tags, const std::string& name)>;

    struct ReadColumn {
        AnvilColumn chunks;
        bool is_sound = true;
    };

    struct OpenRegion {
        RegionKey key;
        FileStatus status;  // From before it was opened.
        std::shared_ptr<const Region> region;
    };

    [[nodiscard]] std::shared_ptr<const Region> region(RegionKey key) const {
        return open_region(key).region;
    }
    [[nodiscard]] OpenRegion open_region(RegionKey key) const;
    void close_unused_regions() const;
    void close_region(RegionKey key) const;
    [[nodiscard]] std::vector<glm::ivec2> chunks_in(RegionKey key) const;
    bool read_chunk(glm::ivec2 position, const ChunkVisit& visit) const;
    [[nodiscard]] ReadColumn read_column(ColumnKey key) const;
    [[nodiscard]] std::shared_ptr<const CoarseLevels> coarse_levels(ColumnKey key, int level,
                                                                    const BlockTable& blocks) const;
    void warn_once(const std::string& message) const;

    std::shared_ptr<const SaveTree> tree_;
    RegionFiles files_;
    LegacyIds ids_;
    Box bounds_;
    Entrance entrance_;
    Environment environment_ = Environment::overworld;
    Warn warn_;
    BlockTable blocks_;
    BlockReader reader_;
    ChunkDecoder decoder_;
    std::uint64_t ids_digest_;
    mutable CoarseCache coarse_cache_;

    mutable std::mutex regions_mutex_;
    mutable std::list<OpenRegion> open_regions_;  // Last used first.
    mutable std::mutex warnings_mutex_;
    mutable std::set<std::string> warnings_;
};

}  // namespace voxatlas::detail
