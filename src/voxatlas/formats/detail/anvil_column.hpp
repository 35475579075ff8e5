#pragma once

#include <array>

#include "voxatlas/formats/detail/anvil_chunk.hpp"
#include "voxatlas/world/coarse_levels.hpp"

namespace voxatlas::detail {

static_assert(kChunkSide == 2 * kSectionSide, "a column is 2 x 2 of Minecraft's chunks");
inline constexpr std::array<glm::ivec2, 4> kColumnQuarters{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

/// The chunks of one of our columns, in the order of kColumnQuarters. One that is absent has no sections.
using AnvilColumn = std::array<AnvilChunk, kColumnQuarters.size()>;

[[nodiscard]] ChunkColumn to_chunks(const AnvilColumn& column, const BlockTable& blocks);

/// Ground that is nearly solid, and cannot be seen from above, is taken as its commonest block.
[[nodiscard]] CoarseLevels to_coarse_levels(const AnvilColumn& column, const BlockTable& blocks,
                                            int wanted_level);

/// As ChunkSource::count().
std::uint64_t count_column(const AnvilColumn& column, ColumnKey key, Census& census);

}  // namespace voxatlas::detail
