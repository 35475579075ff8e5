#pragma once

#include <iosfwd>

#include "voxatlas/image/image.hpp"

namespace voxatlas {

std::ostream& operator<<(std::ostream& out, Rgba colour);
/// Its size and first pixels.
std::ostream& operator<<(std::ostream& out, const Image& image);

}  // namespace voxatlas

namespace voxatlas::test {

/// Opaque, and every pixel of an image up to 64 a side has a colour of its own.
[[nodiscard]] Image gradient_image(int width, int height);
/// Random in all four channels.
[[nodiscard]] Image noise_image(int width, int height, unsigned seed = 1);

[[nodiscard]] Image turned_clockwise(const Image& image);
[[nodiscard]] Image repeated(const Image& image, int columns, int rows);

/// Of the pixels, those with a channel more than `tolerance` levels off; 1 if the sizes differ.
[[nodiscard]] double share_of_unlike_pixels(const Image& a, const Image& b, int tolerance);

[[nodiscard]] std::size_t count_colours(const Image& image);

}  // namespace voxatlas::test
