#pragma once

#include <memory>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas::test {

/// Shoots seeded rays through `box` from outside the world, whose fluid must touch only air and plants.
/// Returns how many cross the fluid's faces an odd number of times, as one through a hole or an inner wall
/// does.
[[nodiscard]] int count_leaking_rays(const std::shared_ptr<const ChunkSource>& source, const Box& box,
                                     bool lit);

}  // namespace voxatlas::test
