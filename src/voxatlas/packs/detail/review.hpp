#pragma once

#include <cstdint>
#include <functional>

#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// Gives `theme.textures` each texture that one of its rows stands for, unless it is there already.
void name_textures_of_rows(Theme& theme);

/// Packs ship grass, leaves and water either grey or already coloured, and do not say which. This marks the
/// grey textures, and takes named tints off the rows' faces that are not grey.
void settle_tints(Theme& theme);

/// Fills in LoadedTheme::missing and borrowed, and reports the holes in opaque blocks.
void review_blocks(LoadedTheme& loaded, const std::function<std::int64_t(const AtlasArea&)>& holes_in);

/// The pixels that are visibly short of opaque.
[[nodiscard]] std::int64_t count_holes(const Image& image);

}  // namespace voxatlas::detail
