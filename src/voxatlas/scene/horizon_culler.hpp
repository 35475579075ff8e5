#pragma once

#include <functional>
#include <span>
#include <vector>

#include "voxatlas/scene/horizon.hpp"

namespace voxatlas {

using HorizonVisit = std::function<void(std::size_t box, const Horizon& horizon)>;

/// Walks away from `eye`, which must not be inside a block. Visits each box with the horizon of the columns
/// that are wholly nearer.
void walk_horizon(glm::dvec3 eye, std::span<const PlacedOccluders> columns, std::span<const Box> boxes,
                  const HorizonVisit& visit);

/// For each of `boxes`, whether hills hide all of it. It never hides what could be seen.
[[nodiscard]] std::vector<bool> find_hidden_by_hills(glm::dvec3 eye, std::span<const PlacedOccluders> columns,
                                                     std::span<const Box> boxes);

}  // namespace voxatlas
