#pragma once

#include <optional>

#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas {

/// The Minecraft state that looks like a Luanti node ("stairs:stair_wood[param2=3]"), if we know of one.
[[nodiscard]] std::optional<BlockState> from_luanti(const BlockState& node);

}  // namespace voxatlas
