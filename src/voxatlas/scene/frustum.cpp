#include "voxatlas/scene/frustum.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace voxatlas {

Camera framing(Camera camera, const Box& box, double aspect) {
    constexpr double kMargin = 1.06;
    const glm::dvec3 half = glm::dvec3(glm::max(box.size(), 1)) / 2.0;
    double height = 0;
    double distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        // Bits 0, 1 and 2 of `corner` choose the high end of x, y and z.
        const glm::dvec3 is_high(corner & 1, (corner >> 1) & 1, corner >> 2);
        const glm::dvec3 offset = half * (is_high * 2.0 - 1.0);
        const double reach = kMargin * std::max(std::abs(glm::dot(offset, camera.up())),
                                                std::abs(glm::dot(offset, camera.right())) / aspect);
        const double clearance = camera.ortho_height ? 1 : reach / camera.half_height(1);
        height = std::max(height, 2 * reach);
        distance = std::max(distance, clearance - glm::dot(offset, camera.forward()));
    }
    if (camera.ortho_height) camera.ortho_height = height;
    camera.position = glm::dvec3(box.min) + half - camera.forward() * distance;
    return camera;
}

Frustum::Frustum(const Camera& camera, double aspect) : eye_(camera.position) {
    const double at_eye = camera.half_height(0);
    const double spread = camera.half_height(1) - at_eye;
    const auto side = [&](glm::dvec3 outward, double scale) {
        return glm::dvec4(camera.forward() * spread * scale - outward, at_eye * scale);
    };
    planes_ = {glm::dvec4(camera.forward(), 0), side(camera.right(), aspect), side(-camera.right(), aspect),
               side(camera.up(), 1), side(-camera.up(), 1)};
}

bool Frustum::may_see(const Box& box) const {
    const glm::dvec3 half = glm::dvec3(box.size()) / 2.0;
    const glm::dvec3 centre = glm::dvec3(box.min) + half - eye_;
    return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
        const glm::dvec3 normal(plane);
        return glm::dot(normal, centre) + glm::dot(glm::abs(normal), half) + plane.w >= 0;
    });
}

std::pair<double, double> Frustum::depth_range(const Box& box) const {
    const glm::dvec3 half = glm::dvec3(box.size()) / 2.0;
    const glm::dvec3 ahead(planes_[0]);
    const double middle = glm::dot(ahead, glm::dvec3(box.min) + half - eye_);
    const double reach = glm::dot(glm::abs(ahead), half);
    return {middle - reach, middle + reach};
}

}  // namespace voxatlas
