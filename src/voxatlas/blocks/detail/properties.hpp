#pragma once

#include <string>
#include <string_view>

#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas::detail {

/// From "lit=false|true age=0..7".
[[nodiscard]] Properties parse_properties(std::string_view text);

/// `state`, with the default of each property that it lacks.
[[nodiscard]] BlockState with_defaults(BlockState state, const Properties& properties);

/// `text`, with each "{key}" replaced by that property of `state`. One that it lacks stays as it is.
[[nodiscard]] std::string fill_in(std::string text, const BlockState& state);

}  // namespace voxatlas::detail
