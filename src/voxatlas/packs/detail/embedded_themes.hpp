#pragma once

#include <string_view>

#include "voxatlas/look/theme.hpp"

namespace voxatlas::detail {

/// One of our own atlases, with every texture.
[[nodiscard]] Theme embedded_theme(std::string_view name);

/// The embedded theme that fills every other theme's gaps.
[[nodiscard]] const Theme& default_theme();

/// Where a tile of the default theme says that it came from.
inline constexpr std::string_view kDefaultOrigin = "the default theme";

}  // namespace voxatlas::detail
