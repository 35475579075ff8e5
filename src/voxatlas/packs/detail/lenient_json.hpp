#pragma once

#include <string>
#include <string_view>

namespace voxatlas::detail {

/// Rewrites the slips that hand-written JSON often has: spare commas, comments, single quotes or none,
/// leading zeros, and text after the end. Any other fault stays, for the JSON parser to refuse.
[[nodiscard]] std::string to_strict_json(std::string_view text);

}  // namespace voxatlas::detail
