#pragma once

#include <vector>

#include "voxatlas/packs/detail/pack_models.hpp"
#include "voxatlas/packs/detail/pictures.hpp"

namespace voxatlas::detail {

/// Fills in what is missing, borrowed and unused, and reports holes in opaque blocks, odd sizes and names
/// that look misspelt. `pictures` are those that were placed in the theme's atlas; `top` is the pack under
/// review.
void review_theme(LoadedTheme& loaded, const Pack& top, const PackModels& models,
                  const std::vector<Picture>& pictures);

}  // namespace voxatlas::detail
