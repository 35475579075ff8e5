#pragma once

#include <memory>
#include <string>

#include "voxatlas/world/build.hpp"
#include "voxatlas/world/light.hpp"

namespace voxatlas::test {

inline constexpr int kCaveSide = 72;

/// Slabs of rock, water and leaves with lamps between them, kCaveSide blocks each way.
[[nodiscard]] std::shared_ptr<Build> random_cave(unsigned seed);

/// Blocks of every Fill, roofs and lamps, scattered through rock that is denser with each of seeds 1 to 3. It
/// is a little more than a chunk each way.
[[nodiscard]] std::shared_ptr<Build> random_clutter(unsigned seed);

/// Compares `field` in each chunk of a build with a cell-by-cell flood of all of it; "" if they agree.
[[nodiscard]] std::string difference_from_plain_light(const std::shared_ptr<Build>& build, LightField& field);

}  // namespace voxatlas::test
