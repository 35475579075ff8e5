#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>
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
    /// The point of the untrimmed frame that a SpriteBatch or a Billboard puts in place, if the artist set
    /// one.
    std::optional<glm::vec2> pivot{};

    [[nodiscard]] bool empty() const { return width == 0; }
    bool operator==(const FrameInfo&) const = default;
};

/// A loaded frame. Copies share its pixels, which live for as long as any copy does, unloaded or not.
struct Sprite {
    FrameInfo info;
    std::shared_ptr<const Image> pixels;
};

/// A sprite that stands in the world and turns to face the eye.
struct Billboard {
    Sprite sprite;
    glm::dvec3 position{0};
    /// The point of the untrimmed frame that is at `position`: its feet, usually. It counts from the frame's
    /// own pivot, or from its top left corner if it has none.
    glm::vec2 pivot{0};
    float pixels_per_block = 16;
    bool mirrored = false;
};

}  // namespace voxatlas
