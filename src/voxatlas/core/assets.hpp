#pragma once

#include <string_view>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas {

/// A file compiled into the library, by its path in the source tree ("shaders/sky.frag").
/// Empty if there is none. Defined in the file that cmake/embed.cmake writes.
[[nodiscard]] ByteSpan embedded_file(std::string_view path);

}  // namespace voxatlas
