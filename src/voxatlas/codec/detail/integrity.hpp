#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"

namespace voxatlas::detail {

/// The cause for an error, if a side is empty or past limits::kImageSide.
[[nodiscard]] std::optional<std::string> image_size_problem(std::int64_t width, std::int64_t height);

/// What stb_image leaves out: it checks no CRC, and fills the rest of a cut-off file with zeros.
/// @throws Error if the image is damaged, incomplete or too large to decode.
void check_integrity(ImageFormat format, ByteReader in);

}  // namespace voxatlas::detail
