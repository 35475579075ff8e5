#pragma once

#include <optional>
#include <string_view>

#include "voxatlas/blocks/block_state.hpp"

// A Luanti node is held as a state of its own name: "default:tree", or "stairs:stair_wood[param2=3]".
// The data is `assets/luanti_nodes.toml`. Safe on any thread.
namespace voxatlas {

/// Fills the cell over a Minetest Game door, which is one node two cells high.
inline constexpr std::string_view kLuantiDoorTop = "doors:hidden";

[[nodiscard]] BlockState luanti_node(std::string_view name, int param2);
[[nodiscard]] int param2_of(const BlockState& node);

/// Makes a kLuantiDoorTop look like the upper half of `door`, the node under it.
[[nodiscard]] BlockState standing_on(BlockState door_top, const BlockState& door);

/// Whether `state` has the form of a node, rather than that of a block of Minecraft, Classic or their mods.
[[nodiscard]] bool is_luanti_node(const BlockState& state);

/// The Minecraft state that looks like a node, if we know of one. Luanti's +Z is north.
[[nodiscard]] std::optional<BlockState> from_luanti(const BlockState& node);

struct LuantiMatch {
    BlockState node;
    bool stand_in = false;  ///< Minetest Game has no such block, and `node` is only something like it.
};

/// The Minetest Game node that looks most like a Minecraft state. Never air.
[[nodiscard]] LuantiMatch to_luanti(const BlockState& state);

}  // namespace voxatlas
