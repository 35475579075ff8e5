#pragma once

#include <optional>

#include "voxatlas/blocks/detail/block_definitions.hpp"

namespace voxatlas::detail {

/// The built-in block that a state's name leads to.
struct NameMatch {
    BlockDefinition definition;
    BlockState state;  ///< Under that block's name, and with the properties of any alias.
};

/// By the name without its namespace: a block's own, or an alias.
[[nodiscard]] std::optional<NameMatch> find_block(const BlockState& state);

/// The same, or else a form of any material, such as "bricks_stairs".
[[nodiscard]] std::optional<NameMatch> find_block_or_form(const BlockState& state);

/// A stand-in, from the words of the name: "maple_stairs" is still stairs.
[[nodiscard]] NameMatch guess_block(const BlockState& state);

}  // namespace voxatlas::detail
