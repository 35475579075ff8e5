#pragma once

#include <optional>

#include "voxatlas/blocks/block_state.hpp"

// A world holds today's block states, whatever version of Minecraft its file is from.
// The data is `assets/block_upgrades.toml`. Safe on any thread.
namespace voxatlas {

/// The first data version in which each variant of a block has its own name: a snapshot of 1.13.
inline constexpr int kFlatteningVersion = 1451;
/// The first whose palettes have "id" and "properties", and only a name for a default state.
inline constexpr int kCompactPaletteVersion = 5006;

/// Today's form of a state of `data_version`. With no version, only what cannot be today's is changed.
[[nodiscard]] BlockState upgrade_state(BlockState state, std::optional<int> data_version);

/// Today's `state` as `data_version`, of 1.13 or later, has it. A block that it lacks stays as it is.
[[nodiscard]] BlockState downgrade_state(BlockState state, int data_version);

}  // namespace voxatlas
