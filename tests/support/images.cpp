#include "support/images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <ostream>
#include <random>
#include <set>

#include "voxatlas/image/editing.hpp"

namespace voxatlas {

std::ostream& operator<<(std::ostream& out, Rgba colour) {
    return out << fmt::format("#{:02x}{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b, colour.a);
}

std::ostream& operator<<(std::ostream& out, const Image& image) {
    out << image.width << 'x' << image.height << ':';
    for (std::size_t i = 0; i < std::min<std::size_t>(16, image.pixels.size()); ++i)
        out << ' ' << image.pixels[i];
    return out;
}

}  // namespace voxatlas

namespace voxatlas::test {

Image gradient_image(int width, int height) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.at(x, y) = {static_cast<std::uint8_t>(4 * x), static_cast<std::uint8_t>(4 * y), 128, 255};
    }
    return image;
}

Image noise_image(int width, int height, unsigned seed) {
    std::mt19937 random(seed);
    Image image(width, height);
    for (Rgba& pixel : image.pixels) pixel = std::bit_cast<Rgba>(static_cast<std::uint32_t>(random()));
    return image;
}

Image turned_clockwise(const Image& image) {
    Image turned(image.height, image.width);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) turned.at(image.height - 1 - y, x) = image.at(x, y);
    }
    return turned;
}

Image repeated(const Image& image, int columns, int rows) {
    Image whole(image.width * columns, image.height * rows);
    for (int i = 0; i < columns * rows; ++i)
        paste(whole, image, i % columns * image.width, i / columns * image.height);
    return whole;
}

double share_of_unlike_pixels(const Image& a, const Image& b, int tolerance) {
    if (a.width != b.width || a.height != b.height) return 1;
    double unlike = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Rgba p = a.pixels[i], q = b.pixels[i];
        unlike +=
            std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)}) > tolerance ? 1 : 0;
    }
    return unlike / static_cast<double>(a.pixels.size());
}

std::size_t count_colours(const Image& image) {
    std::set<std::uint32_t> colours;
    for (const Rgba pixel : image.pixels) colours.insert(std::bit_cast<std::uint32_t>(pixel));
    return colours.size();
}

}  // namespace voxatlas::test
