#pragma once

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"

namespace voxatlas::detail {

/// What stb_image leaves out: it checks no CRC, and fills the rest of a cut-off file with zeros.
/// @throws Error if the image is damaged, incomplete or too large to decode.
void check_integrity(ImageFormat format, ByteReader in);

}  // namespace voxatlas::detail
