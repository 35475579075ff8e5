#include "voxatlas/scene/orbit.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "voxatlas/core/limits.hpp"

namespace voxatlas {
namespace {

constexpr double kDegreesPerViewHeight = 220;
constexpr double kZoomPerNotch = 0.86;
constexpr double kNearestPivot = 3;  // In blocks.

// Across the plane that lies `depth` ahead.
glm::dvec3 offset_in_view(const Camera& camera, double depth, glm::dvec2 movement) {
    return 2 * camera.half_height(depth) * (camera.right() * movement.x - camera.up() * movement.y);
}

}  // namespace

void orbit_round(Camera& camera, double distance, glm::dvec2 movement) {
    if (movement == glm::dvec2(0)) return;
    const glm::dvec3 pivot = camera.position + camera.forward() * distance;
    camera.yaw = glm::mod(camera.yaw + movement.x * kDegreesPerViewHeight, 360.0);
    camera.pitch = std::clamp(camera.pitch - movement.y * kDegreesPerViewHeight, -90.0, 90.0);
    camera.position = pivot - camera.forward() * distance;
}

void pan_across(Camera& camera, double distance, glm::dvec2 movement) {
    camera.position -= offset_in_view(camera, distance, movement);
}

double zoom_toward(Camera& camera, double distance, double notches) {
    constexpr double kFarthest = limits::kViewDistance;
    if (notches == 0) return distance;
    const double factor = std::pow(kZoomPerNotch, notches);
    if (camera.ortho_height) {
        camera.ortho_height = std::clamp(*camera.ortho_height * factor, 1.0, kFarthest);
        return distance;
    }
    const double wanted = std::min(distance * factor, std::max(distance, kFarthest));
    camera.position += camera.forward() * (distance - wanted);
    return std::max(wanted, kNearestPivot);
}

PointerRay ray_through(const Camera& camera, glm::dvec2 from_centre) {
    const glm::dvec3 at_eye = offset_in_view(camera, 0, from_centre);
    return {camera.position + at_eye, camera.forward() + offset_in_view(camera, 1, from_centre) - at_eye};
}

}  // namespace voxatlas
