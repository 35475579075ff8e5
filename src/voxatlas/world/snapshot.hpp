#pragma once

#include <memory>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// A world as it is now, with its edits, for whatever reads a source. `world` must outlive it. With a
/// `registry`, its blocks keep their ids and take that one's models.
[[nodiscard]] std::shared_ptr<const ChunkSource> snapshot_of(
    const World& world, std::shared_ptr<const BlockRegistry> registry = nullptr);

}  // namespace voxatlas
