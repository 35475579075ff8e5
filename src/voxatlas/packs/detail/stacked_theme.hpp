#pragma once

#include "voxatlas/packs/detail/pack.hpp"

namespace voxatlas::detail {

/// Makes `loaded.theme` of a stack of packs, and of the default theme for what they all lack. If the top pack
/// is an atlas image, its tiles keep their places.
void make_stacked_theme(PackStack packs, const ThemeOptions& options, LoadedTheme& loaded);

}  // namespace voxatlas::detail
