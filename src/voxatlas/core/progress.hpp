#pragma once

#include <cstddef>
#include <functional>

namespace voxatlas {

/// Hears how many of `total` items are done, on the thread that asked for the work. It may be empty.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

}  // namespace voxatlas
