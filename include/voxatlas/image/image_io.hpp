#pragma once

#include <filesystem>

#include "voxatlas/core/error.hpp"
#include "voxatlas/image/image.hpp"

// Both are in `voxatlas::io`.
namespace voxatlas {

/// A PNG, JPEG, WebP, GIF, BMP or TGA file, told by its content.
/// @throws Error if it is missing, damaged, or more than 16,384 pixels a side.
[[nodiscard]] Image read_image(const std::filesystem::path& path);

/// @throws Error if the file cannot be written. The old one then stays.
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace voxatlas
