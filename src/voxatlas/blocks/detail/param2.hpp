#pragma once

#include <span>
#include <string_view>

#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas::detail {

/// One of the things that a Luanti node's param2 can mean.
struct Param2Meaning {
    std::string_view name;
    /// Sets the properties of the Minecraft state that say which way it is turned.
    void (*turn)(BlockState& state, int param2);
    /// The values worth writing, the plainest first.
    std::span<const int> values;
};

/// By the name of a `turn` in `assets/luanti_nodes.toml`. The empty name turns nothing.
[[nodiscard]] const Param2Meaning& param2_meaning(std::string_view name);

/// Minecraft has two states for each stair corner and each position of a door. Returns the same one for both.
[[nodiscard]] BlockState canonical_state(BlockState state);

}  // namespace voxatlas::detail
