#include "voxatlas/image/image.hpp"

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

void flip_rows(Image& image) {
    for (int y = 0; y < image.height / 2; ++y) {
        Rgba* row = &image.at(0, y);
        std::swap_ranges(row, row + image.width, &image.at(0, image.height - 1 - y));
    }
}

}  // namespace voxatlas
