#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/image/image_io.hpp"

namespace voxatlas {

enum class ImageFormat { png, jpeg, bmp, tga, gif, webp };

/// Told by content; the first 32 bytes are enough.
[[nodiscard]] std::optional<ImageFormat> image_format(ByteSpan bytes);

/// Such as "a TIFF", for a known format that is not read.
[[nodiscard]] std::optional<std::string_view> unsupported_image_format(ByteSpan bytes);

/// For picking the images out of a folder without opening every file.
[[nodiscard]] bool has_image_extension(const std::filesystem::path& path);

/// Decodes PNG, JPEG, WebP, GIF, BMP or TGA of any colour type. `file` is the name that errors give.
/// Of an animation it gives one picture; AnimatedImage gives them all.
/// @throws Error if the image is cut off, is past limits::kImageSide, or its pixels fail a checksum.
[[nodiscard]] Image decode_image(ByteSpan bytes, std::string_view file);

/// RGBA, by libpng at its default level. The same pixels give the same bytes.
[[nodiscard]] Bytes encode_png(const Image& image);

}  // namespace voxatlas
