#pragma once

#include <cstdint>
#include <functional>

#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// Packs ship grass, leaves and water either grey or already coloured, and do not say which.
void drop_tints_of_coloured_tiles(Theme& theme);

void report_holes_in_opaque_blocks(LoadedTheme& loaded, const BlockRegistry& registry,
                                   const std::function<std::int64_t(Tile)>& holes_in);

/// The pixels that are visibly short of opaque.
[[nodiscard]] std::int64_t count_holes(const Image& image);

}  // namespace voxatlas::detail
