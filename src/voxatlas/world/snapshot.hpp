#pragma once

#include <memory>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// A world as it is now, with its edits, for whatever reads a source. Later edits do not change it, so
/// another thread can export it while the user builds on. With a `registry`, its blocks keep their ids and
/// take that one's models.
[[nodiscard]] std::shared_ptr<const ChunkSource> snapshot_of(
    std::shared_ptr<const World> world, std::shared_ptr<const BlockRegistry> registry = nullptr);

}  // namespace voxatlas
