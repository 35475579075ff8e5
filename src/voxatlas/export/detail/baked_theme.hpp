#pragma once

#include <span>

#include "voxatlas/look/theme.hpp"

namespace voxatlas::detail {

/// A still copy of `theme` in which one tile and one tint show each face of `blocks` as our renderer
/// does: overlays are painted on, and opaque blocks have no holes. Tiles keep their places, and the
/// order of `blocks` does not matter.
[[nodiscard]] Theme bake_theme(const Theme& theme, std::span<const Block* const> blocks, bool tint);

}  // namespace voxatlas::detail
