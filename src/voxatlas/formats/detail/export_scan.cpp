#include "voxatlas/formats/detail/export_scan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/parallel.hpp"

namespace voxatlas::detail {

Progress stage_of(const SaveOptions& options, int first, int last) {
    if (!options.progress) return {};
    return [&options, first, last](std::size_t done, std::size_t total) {
        options.progress(first + (last - first) * done / std::max<std::size_t>(total, 1), 100);
    };
}

Census count_for_export(const ChunkSource& source, const SaveOptions& options, const CensusCheck& fits) {
    const auto check = [&](const Box& box, std::uint64_t blocks) {
        fits(box, blocks);
        if (box.cells() > static_cast<double>(limits::kBuildCells))
            fail_too_large(options.file, box, fmt::format("voxatlas reads {} cells", limits::kBuildCells));
        if (!kWholeWorld.contains(box.size() - 1))
            fail_too_large(options.file, box, fmt::format("voxatlas reads {} a side", limits::kCoordinate));
    };
    Census census = take_census(source, options.threads, stage_of(options, 0, kCountedPercent), check);
    if (census.total() == 0) fail_without_blocks(options.file);
    return census;
}

void fail_too_large(std::string_view file, const Box& box, std::string_view limit) {
    throw Error(fmt::format("{}: the build is at least {}x{}x{}, and {}; write a part of it", file,
                            box.size().x, box.size().y, box.size().z, limit));
}

void fail_world_changed(std::string_view file) {
    throw Error(fmt::format("{}: the world changed while it was read", file));
}

std::map<int, std::vector<ColumnKey>> rows_of_columns(const ChunkSource& source, const Box& box) {
    std::map<int, std::vector<ColumnKey>> rows;
    for (const ColumnKey key : source.columns_in(box)) rows[key.y].push_back(key);
    for (auto& [z, keys] : rows) std::ranges::sort(keys, {}, [](ColumnKey key) { return key.x; });
    return rows;
}

std::vector<ChunkColumn> load_columns(const ChunkSource& source, const std::vector<ColumnKey>& keys,
                                      int threads) {
    std::vector<ChunkColumn> columns(keys.size());
    parallel_for(keys.size(), threads,
                 [&](std::size_t index, int /*worker*/) { columns[index] = source.load(keys[index]); });
    return columns;
}

}  // namespace voxatlas::detail
