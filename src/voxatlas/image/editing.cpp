#include "voxatlas/image/editing.hpp"

#include <algorithm>
#include <cassert>

namespace voxatlas {

Image crop(const Image& image, Rect area) {
    assert(area.x >= 0 && area.y >= 0 && area.x + area.width <= image.width &&
           area.y + area.height <= image.height);
    Image part(area.width, area.height);
    for (int y = 0; y < area.height && area.width > 0; ++y) {
        std::copy_n(&image.at(area.x, area.y + y), area.width, &part.at(0, y));
    }
    return part;
}

void paste(Image& target, const Image& source, int x, int y) {
    assert(x >= 0 && y >= 0 && x + source.width <= target.width && y + source.height <= target.height);
    for (int row = 0; row < source.height && source.width > 0; ++row) {
        std::copy_n(&source.at(0, row), source.width, &target.at(x, y + row));
    }
}

Image scale(const Image& image, int width, int height) {
    if (width == image.width && height == image.height) return image;
    Image scaled(width, height);
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x) columns[x] = (2 * x + 1) * image.width / (2 * width);
    for (int y = 0; y < height; ++y) {
        const Rgba* row = &image.at(0, (2 * y + 1) * image.height / (2 * height));
        std::ranges::transform(columns, &scaled.at(0, y), [&](int x) { return row[x]; });
    }
    return scaled;
}

Image extend_edges(const Image& image, int border) {
    Image extended(image.width + 2 * border, image.height + 2 * border);
    for (int y = 0; y < extended.height; ++y) {
        const Rgba* row = &image.at(0, std::clamp(y - border, 0, image.height - 1));
        for (int x = 0; x < extended.width; ++x)
            extended.at(x, y) = row[std::clamp(x - border, 0, image.width - 1)];
    }
    return extended;
}

Image draw_over(Image image, const Image& top) {
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        Rgba& pixel = image.pixels[i];
        const int over = top.pixels[i].a * 255;
        const int under = pixel.a * (255 - top.pixels[i].a);
        if (over == 0) continue;
        for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b})
            pixel.*channel = (top.pixels[i].*channel * over + pixel.*channel * under) / (over + under);
        pixel.a = (over + under) / 255;
    }
    return image;
}

bool is_blank(const Image& image) {
    return std::ranges::all_of(image.pixels, [](Rgba pixel) { return pixel.a == 0; });
}

bool has_clear_pixels(const Image& image) {
    return std::ranges::any_of(image.pixels, [](Rgba pixel) { return pixel.a == 0; });
}

void flip_rows(Image& image) {
    for (int y = 0; y < image.height / 2; ++y) {
        Rgba* row = &image.at(0, y);
        std::swap_ranges(row, row + image.width, &image.at(0, image.height - 1 - y));
    }
}

}  // namespace voxatlas
