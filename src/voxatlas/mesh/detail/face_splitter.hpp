#pragma once

#include <span>
#include <vector>

#include "voxatlas/mesh/quad.hpp"

namespace voxatlas::detail {

/// Returns a quad for each single face that `quads` cover, row by row. They lie in `room`, which only grows.
[[nodiscard]] std::span<const Quad> split_into_faces(std::span<const Quad> quads, std::vector<Quad>& room);

}  // namespace voxatlas::detail
