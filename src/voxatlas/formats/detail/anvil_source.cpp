#include "voxatlas/formats/detail/anvil_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <span>
#include <string_view>

#include "voxatlas/core/file.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kMostOpenRegions = 32;
constexpr std::size_t kMostSaveWarnings = 5;
constexpr int kRegionBlocks = kRegionSide * kSectionSide;
static_assert(kChunkSide == 2 * kSectionSide, "a column is 2 x 2 of Minecraft's chunks");

Box box_of_region(std::pair<int, int> key) {
    const glm::ivec2 low = glm::ivec2(key.second, key.first) * kRegionBlocks, high = low + kRegionBlocks;
    constexpr int kHeight = kSectionReach * kSectionSide;
    return {{low.x, -kHeight, low.y}, {high.x, kHeight, high.y}};
}

std::shared_ptr<const Region> open_region_file(const std::filesystem::path& path) {
    const auto file = std::make_shared<const File>(File::open(path));
    if (file->size() == 0) return nullptr;
    return std::make_shared<const Region>(
        path, file->size(),
        [file](std::uint64_t offset, std::span<std::uint8_t> into) { file->read(offset, into); });
}

}  // namespace

AnvilSource::AnvilSource(RegionFiles files, const OpenOptions& options)
    : files_(std::move(files)), warn_(options.warn), blocks_(options.blocks) {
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

// Null if it is absent, empty or unreadable.
std::shared_ptr<const Region> AnvilSource::region(RegionKey key) const {
    const auto file = files_.find(key);
    if (file == files_.end()) return nullptr;
    try {
        const std::scoped_lock lock(regions_mutex_);
        const auto open =
            std::ranges::find_if(open_regions_, [&](const auto& entry) { return entry.first == key; });
        if (open != open_regions_.end()) {
            open_regions_.splice(open_regions_.begin(), open_regions_, open);
        } else {
            open_regions_.emplace_front(key, open_region_file(file->second));
            if (open_regions_.size() > kMostOpenRegions) open_regions_.pop_back();
        }
        return open_regions_.front().second;
    } catch (const Error& error) {
        warn_once(error.what());
        return nullptr;
    }
}

std::vector<glm::ivec2> AnvilSource::chunks_in(RegionKey key) const {
    std::vector<glm::ivec2> chunks;
    const std::shared_ptr<const Region> file = region(key);
    for (int slot = 0; file && slot < kRegionSlots; ++slot) {
        if (file->has(slot)) chunks.push_back(file->chunk_position(slot));
    }
    return chunks;
}

AnvilChunk AnvilSource::read_chunk(glm::ivec2 position) const {
    const glm::ivec2 inner = position & (kRegionSide - 1), outer = (position - inner) / kRegionSide;
    const int slot = inner.y * kRegionSide + inner.x;
    const std::shared_ptr<const Region> file = region({outer.y, outer.x});
    if (!file || !file->has(slot)) return {};
    try {
        return decode_chunk(file->read(slot).root, file->name_of(slot),
                            [this](std::string_view state) { return blocks_.intern(state); });
    } catch (const Error& error) {
        warn_once(error.what());
        return {};
    }
}

ChunkColumn AnvilSource::load(ColumnKey key) const {
    std::map<int, ChunkCells> cells_by_y;
    for (const glm::ivec2 quarter :
         {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)}) {
        // As in the game, a chunk goes where the region files it, whatever it says of itself.
        const AnvilChunk chunk = read_chunk(key * 2 + quarter);
        for (const auto& [y, section] : chunk.sections) {
            const glm::ivec3 corner = glm::ivec3(quarter.x, y, quarter.y) * kSectionSide;
            ChunkCells& cells = cells_by_y[chunk_of(corner).y];
            for (int row = 0; row < kSectionCells; row += kSectionSide)
                std::copy_n(&section[row], kSectionSide, &cells[cell_of(corner + position_in_section(row))]);
        }
    }
    ChunkColumn column;
    for (const auto& [y, cells] : cells_by_y)
        column.emplace(y, std::make_shared<const Chunk>(cells, blocks_));
    return column;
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
