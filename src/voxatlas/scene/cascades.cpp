#include "voxatlas/scene/cascades.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <limits>

namespace voxatlas {
namespace {

constexpr double kFirstCascadeReach = 20;
constexpr double kCascadeRatio = 4;
// Room for snapping, for the filter's taps, and for the offset along a normal.
constexpr double kCascadeMargin = 1.02;

// The radius goes up in steps, so that a column that arrives does not change the size of a texel.
Sphere sphere_round(const Box& box) {
    constexpr double kStepsInDoubling = 4;
    const double radius = glm::length(glm::dvec3(box.size())) / 2 + 1;
    return {(glm::dvec3(box.min) + glm::dvec3(box.max)) / 2.0,
            std::exp2(std::ceil(std::log2(radius) * kStepsInDoubling) / kStepsInDoubling)};
}

}  // namespace

glm::dmat3 sun_space_of(const Sky& sky) {
    const glm::dvec3 to_sun = glm::normalize(glm::dvec3(sky.to_shine));
    const glm::dvec3 pole = glm::normalize(glm::dvec3(sky.pole));
    return glm::transpose(glm::dmat3(glm::cross(pole, to_sun), pole, to_sun));
}

SunBounds SunBounds::of(const Box& box, const glm::dmat3& to_sun_space) {
    const glm::dvec3 half = glm::dvec3(box.size()) / 2.0;
    const glm::dvec3 centre = to_sun_space * (glm::dvec3(box.min) + half);
    const glm::dvec3 reach = glm::abs(to_sun_space[0]) * half.x + glm::abs(to_sun_space[1]) * half.y +
                             glm::abs(to_sun_space[2]) * half.z;
    return {centre - reach, centre + reach};
}

// Spheres round the eye. The widest gives way to one round all that is shown, once that is about as small.
std::vector<Cascade> choose_cascades(const ShadowView& view, const Box& whole) {
    const glm::dmat3 to_sun_space = sun_space_of(view.sky);
    std::vector<Cascade> cascades;
    const auto add = [&](const Sphere& sphere, double reach) {
        cascades.insert(cascades.begin(),
                        {reach, glm::dvec2(to_sun_space * sphere.centre), sphere.radius * kCascadeMargin});
    };

    const glm::dvec3 eye = view.camera.position;
    const Sphere all = sphere_round(whole);
    // The fog closes across the ground, so an eye that is high up sees farther than the view's radius.
    const double enough = view.distance ? std::hypot(*view.distance, eye.y - all.centre.y) : all.radius / 2;
    for (double reach = kFirstCascadeReach; !view.camera.ortho_height; reach *= kCascadeRatio) {
        const bool is_widest = cascades.size() + 1 == kMostCascades || reach >= enough;
        if (is_widest && !view.distance) break;
        add({eye, reach}, reach);
        if (is_widest) return cascades;
    }
    add(view.area.value_or(all), std::numeric_limits<float>::max());
    return cascades;
}

}  // namespace voxatlas
