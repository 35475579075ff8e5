#pragma once

#include <memory>
#include <optional>

#include "voxatlas/image/editing.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// Finds room on one page for rectangles of any size, one at a time. Tallest first packs best.
class RectPacker {
public:
    RectPacker(int width, int height);
    RectPacker(RectPacker&& other) noexcept;
    RectPacker& operator=(RectPacker&& other) noexcept;
    ~RectPacker();

    /// Nothing if it does not fit.
    [[nodiscard]] std::optional<Rect> place(int width, int height);

private:
    struct Skyline;
    std::unique_ptr<Skyline> skyline_;
};

}  // namespace voxatlas
