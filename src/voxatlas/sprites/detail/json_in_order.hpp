#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace voxatlas::detail {

/// Parses JSON, with or without comments. An object keeps its members in order, and those with a repeated key
/// too. nlohmann's own parser drops these, and takes time with the square of an ordered object's size.
/// @throws Error, which starts with `file`, if it is not JSON or is past limits::kNesting.
[[nodiscard]] nlohmann::ordered_json parse_json_in_order(std::string_view text, std::string_view file);

}  // namespace voxatlas::detail
