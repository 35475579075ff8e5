#include "voxatlas/formats/detail/chunk_status.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace voxatlas::detail {
namespace {

// The stages of every version from 1.13 on that come before a chunk has all its blocks.
constexpr std::array<std::string_view, 11> kUnfinishedStatuses{
    "empty",        "structure_starts", "structure_references", "biomes", "noise",
    "surface",      "carvers",          "liquid_carvers",       "base",   "carved",
    "liquid_carved"};

bool has_finished_status(const nbt::Compound& root) {
    const auto* wrapped = root.find<nbt::Compound>("Level");
    const nbt::Compound& level = wrapped != nullptr ? *wrapped : root;
    // Land from before 1.18 goes through the stages again, only to gain its depths.
    if (level.find_tag("below_zero_retrogen") != nullptr) return true;
    const auto* status = level.find<std::string>("Status");
    if (status == nullptr) return level.find_integer("TerrainPopulated") != 0;
    return std::ranges::count(kUnfinishedStatuses, std::string_view(*status).substr(status->find(':') + 1)) ==
           0;
}

// Keeps a few regions open, since one in a zip has to be unpacked whole.
class ChunkStatusReader {
public:
    ChunkStatusReader(std::shared_ptr<const SaveTree> tree, RegionFiles files)
        : tree_(std::move(tree)), files_(std::move(files)) {}

    bool operator()(glm::ivec2 place) {
        constexpr std::size_t kMostOpen = 4;
        const glm::ivec2 chunk = place >> 4;
        const glm::ivec2 inner = chunk & (kRegionSide - 1);
        const glm::ivec2 outer = (chunk - inner) / kRegionSide;
        const auto file = files_.find({outer.y, outer.x});
        if (file == files_.end()) return false;
        const int slot = inner.y * kRegionSide + inner.x;
        try {
            if (!open_.contains(file->first)) {
                if (open_.size() == kMostOpen) open_.clear();
                open_.emplace(file->first, tree_->open_region(file->second));
            }
            const Region& region = open_.at(file->first);
            return region.has(slot) &&
                   has_finished_status(nbt::read_plain(region.read(slot), "a chunk").root);
        } catch (const Error&) {
            return false;  // The source warns of it.
        }
    }

private:
    std::shared_ptr<const SaveTree> tree_;
    RegionFiles files_;
    std::map<RegionFiles::key_type, Region> open_;
};

}  // namespace

IsFinished finished_chunks_of(std::shared_ptr<const SaveTree> tree, RegionFiles files) {
    return ChunkStatusReader(std::move(tree), std::move(files));
}

}  // namespace voxatlas::detail
