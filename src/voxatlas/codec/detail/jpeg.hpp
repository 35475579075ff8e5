#pragma once

#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas::detail {

/// Decodes a baseline or progressive JPEG with libjpeg-turbo. `file` is the name that errors give.
/// @throws Error if the image is cut off, damaged or too large, or has more than 500 scans.
[[nodiscard]] Image decode_jpeg(ByteSpan bytes, std::string_view file);

}  // namespace voxatlas::detail
