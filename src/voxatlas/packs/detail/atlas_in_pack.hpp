#pragma once

#include <optional>
#include <vector>

#include "voxatlas/packs/detail/atlas_source.hpp"
#include "voxatlas/packs/detail/pack.hpp"

namespace voxatlas::detail {

/// The atlas image of a pack that has a terrain.png, or that is a folder of numbered tiles. It may read from
/// `pack` later.
[[nodiscard]] std::optional<AtlasSource> atlas_in_pack(const Pack& pack, const ThemeOptions& options,
                                                       std::vector<Problem>& problems);

}  // namespace voxatlas::detail
