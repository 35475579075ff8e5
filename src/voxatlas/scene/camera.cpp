#include "voxatlas/scene/camera.hpp"

#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace voxatlas {

glm::dvec3 Camera::forward() const {
    const double across = std::cos(glm::radians(pitch));
    return {std::sin(glm::radians(yaw)) * across, std::sin(glm::radians(pitch)),
            -std::cos(glm::radians(yaw)) * across};
}

glm::dvec3 Camera::right() const { return {std::cos(glm::radians(yaw)), 0, std::sin(glm::radians(yaw))}; }

glm::dvec3 Camera::up() const { return glm::cross(right(), forward()); }

double Camera::half_height(double depth) const {
    return ortho_height ? *ortho_height / 2 : depth * std::tan(glm::radians(fov / 2));
}

glm::dmat4 Camera::view_projection(double aspect, double near_plane, double far_plane) const {
    const double top = half_height(near_plane);
    const double side = top * aspect;
    const glm::dmat4 projection = ortho_height ? glm::ortho(-side, side, -top, top, near_plane, far_plane)
                                               : glm::frustum(-side, side, -top, top, near_plane, far_plane);
    return projection * glm::dmat4(glm::transpose(glm::dmat3(right(), up(), -forward())));
}

}  // namespace voxatlas
