#include "voxatlas/scene/view_wedge.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>
#include <vector>

namespace voxatlas {

PlanArea columns_in_view(const Camera& camera, double aspect, std::optional<glm::dvec3> to_sun) {
    // In blocks, and as a share of the distance: a shape may stick out of its cell, and a shadow's edge is
    // soft.
    constexpr double kMargin = 4;
    constexpr double kWidening = 1.05;
    const glm::dvec3 ahead = glm::cross(glm::dvec3(0, 1, 0), camera.right());
    // Of the rays through the picture's corners, those that lean farthest back.
    const double along =
        glm::dot(camera.forward(), ahead) - std::abs(camera.forward().y) * camera.half_height(1);
    const double across = camera.half_height(1) * aspect * kWidening;
    if (camera.ortho_height || along <= 0) return {};

    std::vector<glm::dvec3> outward;
    for (const double side : {-1.0, 1.0}) {
        const glm::dvec3 normal = glm::normalize(camera.right() * side * along - ahead * across);
        if (!to_sun || glm::dot(*to_sun, normal) <= 0) outward.push_back(normal);
    }
    return {[outward, eye = camera.position](const Box& column) {
        return std::ranges::all_of(outward, [&](glm::dvec3 normal) {
            const glm::dvec3 innermost =
                glm::mix(column.min, column.max, glm::lessThan(normal, glm::dvec3(0)));
            return glm::dot(innermost - eye, normal) < kMargin;
        });
    }};
}

}  // namespace voxatlas
