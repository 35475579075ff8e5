#pragma once

#include <gmock/gmock.h>

#include <string>

namespace voxatlas::test {

[[nodiscard]] bool has_match(const std::string& text, const std::string& pattern);

// GoogleTest's own regular expressions have no brackets or bars on Windows.
MATCHER_P(has_pattern, pattern, "") { return has_match(arg, pattern); }

}  // namespace voxatlas::test
