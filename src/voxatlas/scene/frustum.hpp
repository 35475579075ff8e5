#pragma once

#include <array>
#include <utility>

#include "voxatlas/image/editing.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

/// A rectangle in a picture whose corners are (-1, -1) at the bottom left and (1, 1) at the top right.
struct PicturePart {
    glm::dvec2 min{-1};
    glm::dvec2 max{1};

    /// From pixels in a picture of `size`. The rectangle may stick out of it.
    [[nodiscard]] static PicturePart of(const Rect& pixels, glm::ivec2 size);
    /// From the picture's clip space into one that this part fills.
    [[nodiscard]] glm::dmat4 crop() const;
};

/// Whether all of the camera's rays are vertical, as a map's are.
[[nodiscard]] inline bool looks_straight_down(const Camera& camera) {
    return camera.ortho_height && camera.pitch == -90;
}

/// The pyramid or box that a camera sees, with no far plane.
class Frustum {
public:
    Frustum(const Camera& camera, double aspect, const PicturePart& part = {});

    /// May say yes for a box just outside, never no for one inside.
    [[nodiscard]] bool may_see(const Box& box) const { return has_inside(box, 1); }
    [[nodiscard]] bool sees_all_of(const Box& box) const { return has_inside(box, -1); }

    /// How far ahead of the eye the nearest and farthest points of `box` lie.
    [[nodiscard]] std::pair<double, double> depth_range(const Box& box) const;

private:
    /// Whether each plane has the box's innermost corner (1) or its outermost (-1) inside.
    [[nodiscard]] bool has_inside(const Box& box, double corner) const;

    glm::dvec3 eye_;
    std::array<glm::dvec4, 5> planes_;  // Relative to the eye, facing in; the first faces ahead.
};

}  // namespace voxatlas
