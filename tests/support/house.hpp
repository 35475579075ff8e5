#pragma once

#include <memory>

#include "voxatlas/world/build.hpp"

namespace voxatlas::test {

/// A furnished cottage on a lawn of 17 x 15 blocks. Its rooms are from y = 1 to y = 4.
[[nodiscard]] std::shared_ptr<Build> furnished_house();

}  // namespace voxatlas::test
