#pragma once

#include <string>

#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// Where a trimmed picture sat in its frame. Drawn at `p + (x, y)`, it looks as the whole frame would at `p`.
struct FrameInfo {
    std::string name;  ///< Without an extension. Empty in a version 1 library.
    int x = 0;
    int y = 0;      ///< Downward.
    int width = 0;  ///< 0 for a frame that is fully transparent or was removed.
    int height = 0;
    int frame_width = 0;  ///< Before trimming. 0 where that is not known, as in version 1.
    int frame_height = 0;

    [[nodiscard]] bool empty() const { return width == 0; }
    bool operator==(const FrameInfo&) const = default;
};

struct Frame {
    FrameInfo info;
    Image pixels;  ///< `info.width` by `info.height`.
};

/// Cuts off the outer rows and columns whose alpha is 0 throughout.
[[nodiscard]] Frame trim_frame(const Image& whole, std::string name = {});

/// The part of the frame plane inside `area`, transparent where the picture does not reach.
[[nodiscard]] Image restore_frame(const Frame& frame, Rect area);

}  // namespace voxatlas
