#pragma once

#include <memory>

#include "voxatlas/world/build.hpp"

namespace voxatlas {

/// One of every block that we know, set out on a grid with related ones together.
[[nodiscard]] std::shared_ptr<Build> make_showcase(const BlockTableOptions& options = {});

}  // namespace voxatlas
