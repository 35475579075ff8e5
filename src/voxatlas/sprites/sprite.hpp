#pragma once

#include <memory>

#include "voxatlas/sprites/frame.hpp"

namespace voxatlas {

/// A loaded frame. Copies share its pixels, which live for as long as any copy does, unloaded or not.
struct Sprite {
    FrameInfo info;
    std::shared_ptr<const Image> pixels;
};

}  // namespace voxatlas
