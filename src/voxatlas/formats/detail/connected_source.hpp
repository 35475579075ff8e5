#pragma once

#include <memory>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas::detail {

/// `source`, where fences, panes, walls, wire, stairs, doors and chests that do not say how they meet their
/// neighbours are given the properties that do. Since 1.13 the game places a state as it is written.
[[nodiscard]] std::shared_ptr<const ChunkSource> with_connections(std::shared_ptr<const ChunkSource> source);

}  // namespace voxatlas::detail
