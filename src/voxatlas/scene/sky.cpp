#include "voxatlas/scene/sky.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace voxatlas {

Sky sky_at(double hours) {
    const double angle = (hours - 6) / 12 * std::numbers::pi;
    const glm::vec3 to_sun =
        glm::normalize(glm::vec3(std::cos(angle), 0.9 * std::sin(angle), 0.42 * std::sin(angle)));
    const float dusk = glm::smoothstep(-0.22F, 0.02F, to_sun.y), day = glm::smoothstep(0.0F, 0.38F, to_sun.y);
    const auto through_day = [&](glm::vec3 at_night, glm::vec3 at_dusk, glm::vec3 at_noon) {
        return glm::mix(glm::mix(at_night, at_dusk, dusk), at_noon, day);
    };
    return {
        .to_sun = to_sun,
        .zenith = through_day({0.002F, 0.004F, 0.014F}, {0.05F, 0.09F, 0.26F}, {0.11F, 0.29F, 0.78F}),
        .horizon = through_day({0.010F, 0.016F, 0.038F}, {0.50F, 0.33F, 0.33F}, {0.56F, 0.73F, 0.92F}),
        .glow = through_day({0, 0, 0}, {0.75F, 0.24F, 0.02F}, {0.22F, 0.17F, 0.07F}),
        .daylight = through_day({0.05F, 0.07F, 0.14F}, {0.55F, 0.38F, 0.32F}, {1.0F, 0.98F, 0.94F}),
    };
}

glm::vec3 light_on(const Sky& sky, Face face) {
    // Each axis has a shade of its own, so that edges read at any hour; shade is a little blue.
    constexpr std::array kFromSky{0.56F, 0.56F, 1.0F, 0.42F, 0.68F, 0.68F};
    if (face == Face::top) return sky.daylight;
    const float sun = 0.5F * glm::max(glm::dot(glm::vec3(normal_of(face)), sky.to_sun), 0.0F) *
                      glm::smoothstep(-0.1F, 0.05F, sky.to_sun.y);
    return sky.daylight *
           (kFromSky[index_of(face)] * glm::vec3(0.94F, 1.0F, 1.12F) + sun * glm::vec3(1.0F, 0.92F, 0.76F));
}

}  // namespace voxatlas
