#pragma once

#include <string>

#include "voxatlas/atlas/atlas.hpp"

namespace voxatlas::detail {

/// The name of the built-in layout that an atlas looks like; "beta" if it looks like no other.
[[nodiscard]] std::string detect_layout(const Atlas& atlas);

}  // namespace voxatlas::detail
