#pragma once

#include <span>
#include <string_view>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas {

/// A file compiled into the library, by its path in the source tree ("shaders/sky.frag").
/// Empty if there is none. Defined in the file that cmake/embed.cmake writes.
[[nodiscard]] ByteSpan embedded_file(std::string_view path);

/// The paths of all of those, in alphabetical order.
[[nodiscard]] std::span<const std::string_view> embedded_paths();

}  // namespace voxatlas
