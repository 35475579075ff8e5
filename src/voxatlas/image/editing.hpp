#pragma once

#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// In pixels, from the top left.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    bool operator==(const Rect&) const = default;
};

/// `area` must lie inside the image.
[[nodiscard]] Image crop(const Image& image, Rect area);

/// Overwrites the pixels of `target` from (x, y) on. `source` must fit.
void paste(Image& target, const Image& source, int x, int y);

/// To any size, by the nearest pixel, so that pixel art stays sharp.
[[nodiscard]] Image scale(const Image& image, int width, int height);

/// `border` pixels larger on every side, where the pixels of its edges are repeated.
[[nodiscard]] Image extend_edges(const Image& image, int border);

/// `top` over an `image` of the same size.
[[nodiscard]] Image draw_over(Image image, const Image& top);

/// Whether every pixel is fully transparent.
[[nodiscard]] bool is_blank(const Image& image);

/// Whether any is.
[[nodiscard]] bool has_clear_pixels(const Image& image);

/// Converts between our row order, top first, and OpenGL's, bottom first.
void flip_rows(Image& image);

}  // namespace voxatlas
