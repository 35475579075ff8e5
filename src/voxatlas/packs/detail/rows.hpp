#pragma once

#include <array>
#include <map>
#include <string>

#include "voxatlas/look/layout_types.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::detail {

/// Gives `theme.textures` each texture that one of its rows stands for, unless it is there already.
void name_textures_of_rows(Theme& theme);

/// The row that makes a built-in block show these textures of `theme`, with the tints and the overlay that it
/// has without a row. A face with no name keeps the texture that it has.
[[nodiscard]] TypeLook row_showing(const Theme& theme, const std::string& type,
                                   const LayoutTypes::Textures& textures);

/// Packs ship grass, leaves and water either grey or already coloured, and do not say which. This marks the
/// grey textures, and takes named tints off the rows' faces that are not grey.
void settle_tints(Theme& theme);

}  // namespace voxatlas::detail
