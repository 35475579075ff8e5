#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/formats/world_file.hpp"

/// How the writers go through a world: they count it first, and then read it again in their own order.
namespace voxatlas::detail {

/// Reports a part of the work as the per cent from `first` to `last` of it all. Borrows `options`.
[[nodiscard]] Progress stage_of(const SaveOptions& options, int first, int last);

/// The per cent at which the count is done.
inline constexpr int kCountedPercent = 30;

/// @throws Error as soon as `fits` does or the blocks span more than we read, and if there are none.
[[nodiscard]] Census count_for_export(const ChunkSource& source, const SaveOptions& options,
                                      const CensusCheck& fits);

/// `limit` says what the format holds at most.
[[noreturn]] void fail_too_large(std::string_view file, const Box& box, std::string_view limit);

/// A running game may write to a save at any time, so the second reading may differ from the count.
[[noreturn]] void fail_world_changed(std::string_view file);

inline void require_counted(const Census& census, glm::ivec3 position, BlockId id, std::string_view file) {
    if (id >= census.counts.size() || census.counts[id] == 0 || !census.box.contains(position))
        fail_world_changed(file);
}

/// Calls `visit(position, id)` for each block that `census` counted, in a fixed order.
template <class Visit>
void for_each_block(const ChunkSource& source, const Census& census, std::string_view file,
                    const Progress& progress, const Visit& visit) {
    const std::vector<ColumnKey> keys = source.columns_in(census.box);
    for (std::size_t done = 0; done < keys.size(); ++done) {
        if (progress) progress(done, keys.size());
        for (const auto& [y, chunk] : source.load(keys[done])) {
            const glm::ivec3 corner = ChunkKey(keys[done].x, y, keys[done].y) * kChunkSide;
            for (int cell = 0; cell < kChunkCells; ++cell) {
                const BlockId id = chunk->block(cell);
                if (id == kAir) continue;
                require_counted(census, corner + position_of(cell), id, file);
                visit(corner + position_of(cell), id);
            }
        }
    }
}

/// The columns that touch `box`, by their z and then from west to east.
[[nodiscard]] std::map<int, std::vector<ColumnKey>> rows_of_columns(const ChunkSource& source,
                                                                    const Box& box);

[[nodiscard]] std::vector<ChunkColumn> load_columns(const ChunkSource& source,
                                                    const std::vector<ColumnKey>& keys, int threads);

}  // namespace voxatlas::detail
