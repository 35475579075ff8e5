#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace voxatlas {

/// The position is in doubles, and everything is drawn relative to it, so far coordinates stay precise.
struct Camera {
    glm::dvec3 position{0};
    double yaw = 0;                      ///< Degrees: 0 looks north (-Z), 90 east (+X).
    double pitch = 0;                    ///< Degrees: 90 looks straight up.
    double fov = 70;                     ///< Vertical, in degrees.
    std::optional<double> ortho_height;  ///< Orthographic, with this many blocks from bottom to top.

    /// Unit vectors.
    [[nodiscard]] glm::dvec3 forward() const;
    [[nodiscard]] glm::dvec3 right() const;
    [[nodiscard]] glm::dvec3 up() const;

    /// Half the picture's height in blocks, `depth` blocks ahead.
    [[nodiscard]] double half_height(double depth) const;

    /// From positions relative to the eye into OpenGL's clip space.
    [[nodiscard]] glm::dmat4 view_projection(double aspect, double near_plane, double far_plane) const;
};

}  // namespace voxatlas
