#pragma once

#include <memory>

#include "voxatlas/formats/detail/save_layout.hpp"
#include "voxatlas/world/spawn.hpp"

namespace voxatlas::detail {

/// Tells whether these regions have a chunk at a place, and the game has finished generating it. Round the
/// rim of what was explored, chunks are bare stone or lack their trees.
[[nodiscard]] IsFinished finished_chunks_of(std::shared_ptr<const SaveTree> tree, RegionFiles files);

}  // namespace voxatlas::detail
