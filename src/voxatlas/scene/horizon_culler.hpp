#pragma once

#include <span>
#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/occluders.hpp"

namespace voxatlas {

/// One column's solid ground, and where it is.
struct PlacedOccluders {
    LodKey key;
    const Occluders* occluders;
};

/// For each of `boxes`, whether hills hide all of it from `eye`, which must not be inside a block. It never
/// hides what could be seen.
[[nodiscard]] std::vector<bool> find_hidden_by_hills(glm::dvec3 eye, std::span<const PlacedOccluders> columns,
                                                     std::span<const Box> boxes);

}  // namespace voxatlas
