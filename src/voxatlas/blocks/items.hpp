#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas {

struct ItemCount {
    std::string name;  ///< With its namespace: "minecraft:torch".
    int count = 1;     ///< 0 for a part that comes with another, such as the top of a door.

    bool operator==(const ItemCount&) const = default;
};

/// What a player needs to place one block, by the rules of `assets/items.toml`. None for fire or flowing
/// water.
[[nodiscard]] std::vector<ItemCount> items_to_place(const BlockState& state);

/// How many of an item one slot holds: 64, 16 or 1.
[[nodiscard]] int stack_size_of(std::string_view item);

}  // namespace voxatlas
