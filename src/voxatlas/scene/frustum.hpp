#pragma once

#include <array>
#include <utility>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

/// The pyramid or box that a camera sees, with no far plane.
class Frustum {
public:
    Frustum(const Camera& camera, double aspect);

    /// May say yes for a box just outside, never no for one inside.
    [[nodiscard]] bool may_see(const Box& box) const;

    /// How far ahead of the eye the nearest and farthest points of `box` lie.
    [[nodiscard]] std::pair<double, double> depth_range(const Box& box) const;

private:
    glm::dvec3 eye_;
    std::array<glm::dvec4, 5> planes_;  // Relative to the eye, facing in; the first faces ahead.
};

}  // namespace voxatlas
