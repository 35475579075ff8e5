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

}  // namespace voxatlas
