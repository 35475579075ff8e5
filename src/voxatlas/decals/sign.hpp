#pragma once

#include <vector>

#include "voxatlas/decals/font.hpp"
#include "voxatlas/decals/sign_text.hpp"
#include "voxatlas/mesh/decal.hpp"

namespace voxatlas {

/// The text as rectangles that do not overlap. Each line is centred, and narrowed if it would not fit.
/// `aspect` is the board's width over its height.
[[nodiscard]] std::vector<Decal> sign_decals(const SignText& text, float aspect, Font& font);

}  // namespace voxatlas
