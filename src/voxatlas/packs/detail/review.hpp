#pragma once

#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// Packs ship grass, leaves and water either grey or already coloured, and do not say which.
void drop_tints_of_coloured_tiles(Theme& theme);

void report_holes_in_opaque_blocks(LoadedTheme& loaded, const BlockRegistry& registry);

}  // namespace voxatlas::detail
