#pragma once

#include <string>

#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/sprite.hpp"

namespace voxatlas {

struct Frame {
    FrameInfo info;
    Image pixels;  ///< `info.width` by `info.height`.
};

/// Cuts off the outer rows and columns whose alpha is 0 throughout.
[[nodiscard]] Frame trim_frame(const Image& whole, std::string name = {});

/// The part of the frame plane inside `area`, transparent where the picture does not reach.
[[nodiscard]] Image restore_frame(const Frame& frame, Rect area);

}  // namespace voxatlas
