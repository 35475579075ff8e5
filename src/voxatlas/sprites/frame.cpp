#include "voxatlas/sprites/frame.hpp"

#include <algorithm>

#include "voxatlas/image/editing.hpp"

namespace voxatlas {

Frame trim_frame(const Image& whole, std::string name) {
    int left = whole.width, right = 0, top = whole.height, bottom = 0;
    for (int y = 0; y < whole.height; ++y) {
        int first = 0, end = whole.width;
        while (first < end && whole.at(first, y).a == 0) ++first;
        if (first == end) continue;
        while (whole.at(end - 1, y).a == 0) --end;
        left = std::min(left, first), right = std::max(right, end);
        top = std::min(top, y), bottom = y + 1;
    }
    const Rect kept = bottom == 0 ? Rect() : Rect{left, top, right - left, bottom - top};
    return {{std::move(name), kept.x, kept.y, kept.width, kept.height, whole.width, whole.height},
            crop(whole, kept)};
}

Image restore_frame(const Frame& frame, Rect area) {
    Image whole(area.width, area.height);
    const std::int64_t x = std::int64_t{frame.info.x} - area.x, y = std::int64_t{frame.info.y} - area.y;
    const auto inside = [](std::int64_t at, int size) {
        return static_cast<int>(std::clamp<std::int64_t>(at, 0, size));
    };
    const int left = inside(x, area.width), width = inside(x + frame.pixels.width, area.width) - left;
    const int top = inside(y, area.height), height = inside(y + frame.pixels.height, area.height) - top;
    if (width > 0 && height > 0) {
        paste(whole,
              crop(frame.pixels, {static_cast<int>(left - x), static_cast<int>(top - y), width, height}),
              left, top);
    }
    return whole;
}

}  // namespace voxatlas
