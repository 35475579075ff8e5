#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <utility>

#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

/// An eye. Its position is in doubles, and all that is drawn is placed relative to it.
struct Camera {
    glm::dvec3 position{0};
    double yaw = 0;                      ///< Degrees: 0 looks north (-Z), 90 east (+X).
    double pitch = 0;                    ///< Degrees: 90 looks straight up.
    double fov = 70;                     ///< Vertical, in degrees.
    std::optional<double> ortho_height;  ///< Orthographic, with this many blocks from bottom to top.

    [[nodiscard]] glm::dvec3 forward() const;
    [[nodiscard]] glm::dvec3 right() const;
    [[nodiscard]] glm::dvec3 up() const;

    /// Half the picture's height in blocks, `depth` blocks ahead.
    [[nodiscard]] double half_height(double depth) const;

    /// From positions relative to the eye into OpenGL's clip space.
    [[nodiscard]] glm::dmat4 view_projection(double aspect, double near, double far) const;
};

/// `camera`, turned as it is, moved so that all of `box` fills a picture of this width over height.
/// An orthographic one has its height set too.
[[nodiscard]] Camera framing(Camera camera, const Box& box, double aspect);

/// The pyramid or box that a camera sees, with no far end.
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
