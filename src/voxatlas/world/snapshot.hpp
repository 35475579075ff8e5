#pragma once

#include <memory>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// The blocks of `world` inside `area` as they are now, with its edits. Later edits do not change it, so
/// another thread can count or export it while the user builds on.
[[nodiscard]] std::shared_ptr<const ChunkSource> snapshot_of(std::shared_ptr<World> world, const Box& area);

/// The blocks of a bounded `source` with the models of another look, as StyledWorld takes its `registry`.
[[nodiscard]] std::shared_ptr<const ChunkSource> with_models(std::shared_ptr<const ChunkSource> source,
                                                             std::shared_ptr<const BlockRegistry> registry);

}  // namespace voxatlas
