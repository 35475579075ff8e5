#pragma once

#include <memory>
#include <string>

#include "voxatlas/world/build.hpp"

namespace voxatlas::test {

inline constexpr int kCaveSide = 72;

/// Slabs of rock, water and leaves with lamps between them, kCaveSide blocks each way.
[[nodiscard]] std::shared_ptr<Build> random_cave(unsigned seed);

/// Compares every LightField of a build with a cell-by-cell flood of all of it; "" if they agree.
[[nodiscard]] std::string difference_from_plain_light(const std::shared_ptr<Build>& build);

}  // namespace voxatlas::test
