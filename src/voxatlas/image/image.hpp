#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace voxatlas {

/// sRGB with straight alpha.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    bool operator==(const Rgba&) const = default;
};

inline constexpr Rgba kWhite{255, 255, 255, 255};

/// In pixels, from the top left.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;

    bool operator==(const Rect&) const = default;
};

/// Rows run from the top, without padding.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;

    Image() = default;
    Image(int columns, int rows, Rgba fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Rgba& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] const Rgba& at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }

    [[nodiscard]] std::span<const std::uint8_t> bytes() const {
        return {reinterpret_cast<const std::uint8_t*>(pixels.data()), pixels.size() * sizeof(Rgba)};
    }

    bool operator==(const Image&) const = default;
};

/// `area` must lie inside the image.
[[nodiscard]] Image crop(const Image& image, Rect area);

/// Overwrites the pixels of `target` from (x, y) on. `source` must fit.
void paste(Image& target, const Image& source, int x, int y);

/// To any size, by the nearest pixel, so that pixel art stays sharp.
[[nodiscard]] Image scale(const Image& image, int width, int height);

/// `top` over an `image` of the same size.
[[nodiscard]] Image draw_over(Image image, const Image& top);

/// Whether every pixel is fully transparent.
[[nodiscard]] bool is_blank(const Image& image);

/// Turns between our row order and OpenGL's.
void flip_rows(Image& image);

}  // namespace voxatlas
