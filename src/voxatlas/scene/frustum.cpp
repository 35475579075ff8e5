#include "voxatlas/scene/frustum.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/geometric.hpp>

namespace voxatlas {

PicturePart PicturePart::of(const Rect& pixels, glm::ivec2 size) {
    const glm::dvec2 bottom_left(pixels.x, size.y - pixels.y - pixels.height);
    const glm::dvec2 scale = 2.0 / glm::dvec2(size);
    return {bottom_left * scale - 1.0, (bottom_left + glm::dvec2(pixels.width, pixels.height)) * scale - 1.0};
}

glm::dmat4 PicturePart::crop() const { return glm::ortho(min.x, max.x, min.y, max.y, 1.0, -1.0); }

Frustum::Frustum(const Camera& camera, double aspect, const PicturePart& part) : eye_(camera.position) {
    const double at_eye = camera.half_height(0);
    const double spread = camera.half_height(1) - at_eye;
    const auto side = [&](glm::dvec3 outward, double scale) {
        return glm::dvec4(camera.forward() * spread * scale - outward, at_eye * scale);
    };
    planes_ = {glm::dvec4(camera.forward(), 0), side(camera.right(), aspect * part.max.x),
               side(-camera.right(), -aspect * part.min.x), side(camera.up(), part.max.y),
               side(-camera.up(), -part.min.y)};
}

bool Frustum::has_inside(const Box& box, double corner) const {
    const glm::dvec3 half = glm::dvec3(box.size()) / 2.0;
    const glm::dvec3 centre = glm::dvec3(box.min) + half - eye_;
    return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
        const glm::dvec3 normal(plane);
        return glm::dot(normal, centre) + corner * glm::dot(glm::abs(normal), half) + plane.w >= 0;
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
