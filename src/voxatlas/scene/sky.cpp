#include "voxatlas/scene/sky.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace voxatlas {
namespace {

// Each axis has its own brightness, so that edges show at any hour. Light from the sky is a little blue.
constexpr std::array kFromSky{0.56F, 0.56F, 1.0F, 0.42F, 0.68F, 0.68F};
constexpr glm::vec3 kSkyHue(0.94F, 1.0F, 1.12F);

Sky sunless_sky(glm::vec3 horizon, glm::vec3 zenith, glm::vec3 daylight, glm::vec3 ambient, float haze) {
    const glm::vec3 black(0);
    return {.to_sun = {0, -1, 0},
            .pole = {0, 0, 1},
            .zenith = zenith,
            .horizon = horizon,
            .nadir = zenith,
            .glow = black,
            .daylight = daylight,
            .cloud_light = black,
            .cloud_shade = black,
            .to_shine = {0, 1, 0},
            .shine = black,
            .starlight = 0,
            .ambient = ambient,
            .haze = haze,
            .has_sun = false};
}

}  // namespace

Sky sky_at(double hours) {
    const double angle = (hours - 6) / 12 * std::numbers::pi;
    const glm::vec3 east(1, 0, 0);
    const glm::vec3 noon = glm::normalize(glm::vec3(0, 0.9F, 0.42F));
    const glm::vec3 to_sun =
        east * static_cast<float>(std::cos(angle)) + noon * static_cast<float>(std::sin(angle));
    const float dusk = glm::smoothstep(-0.26F, 0.02F, to_sun.y);
    const float day = glm::smoothstep(0.04F, 0.46F, to_sun.y);
    const auto through_day = [&](glm::vec3 at_night, glm::vec3 at_dusk, glm::vec3 at_noon) {
        return glm::mix(glm::mix(at_night, at_dusk, dusk), at_noon, day);
    };
    const bool sun_is_up = to_sun.y > 0;
    const glm::vec3 shine = sun_is_up
                                ? glm::mix(glm::vec3(1.0F, 0.5F, 0.16F), glm::vec3(1.0F, 0.95F, 0.8F), day)
                                : glm::vec3(0.2F, 0.24F, 0.32F);
    return {
        .to_sun = to_sun,
        .pole = glm::cross(east, noon),
        .zenith = through_day({0.002F, 0.004F, 0.016F}, {0.035F, 0.06F, 0.22F}, {0.07F, 0.24F, 0.76F}),
        .horizon = through_day({0.012F, 0.020F, 0.048F}, {0.46F, 0.25F, 0.30F}, {0.56F, 0.75F, 0.94F}),
        .nadir = through_day({0.007F, 0.012F, 0.032F}, {0.11F, 0.11F, 0.24F}, {0.27F, 0.46F, 0.76F}),
        .glow = through_day({0, 0, 0}, {0.95F, 0.30F, 0.0F}, {0.20F, 0.16F, 0.07F}),
        .daylight = through_day({0.06F, 0.085F, 0.18F}, {0.60F, 0.39F, 0.31F}, {1.0F, 0.98F, 0.94F}),
        .cloud_light = through_day({0.022F, 0.030F, 0.058F}, {0.85F, 0.36F, 0.28F}, {1.0F, 0.99F, 0.97F}),
        .cloud_shade = through_day({0.007F, 0.011F, 0.026F}, {0.17F, 0.11F, 0.22F}, {0.52F, 0.62F, 0.80F}),
        .to_shine = sun_is_up ? to_sun : -to_sun,
        .shine = shine * glm::smoothstep(0.0F, 0.05F, std::abs(to_sun.y)),
        .starlight = 1 - glm::smoothstep(-0.24F, -0.02F, to_sun.y),
        .shadow = (sun_is_up ? 1 : 0.7F) * glm::smoothstep(0.02F, 0.16F, std::abs(to_sun.y)),
    };
}

Sky sky_of(Environment environment, double hours) {
    if (environment == Environment::nether) {
        return sunless_sky({0.075F, 0.006F, 0.003F}, {0.030F, 0.002F, 0.002F}, {0.40F, 0.32F, 0.26F},
                           {0.34F, 0.27F, 0.22F}, 1.0F / 260);
    }
    if (environment == Environment::end) {
        return sunless_sky({0.020F, 0.010F, 0.030F}, {0.003F, 0.002F, 0.006F}, {0.50F, 0.48F, 0.50F},
                           {0.20F, 0.18F, 0.22F}, 1.0F / 700);
    }
    return sky_at(hours);
}

glm::vec3 light_on(const Sky& sky, Face face) {
    if (face == Face::top) return sky.daylight;
    const float sun = 0.5F * glm::max(glm::dot(glm::vec3(normal_of(face)), sky.to_sun), 0.0F) *
                      glm::smoothstep(-0.1F, 0.05F, sky.to_sun.y);
    return sky.daylight * (kFromSky[index_of(face)] * kSkyHue + sun * glm::vec3(1.0F, 0.92F, 0.76F));
}

glm::vec3 shade_on(const Sky& sky, Face face) {
    const glm::vec3 share = face == Face::top ? glm::vec3(0.36F, 0.42F, 0.58F)
                                              : kFromSky[index_of(face)] * glm::vec3(0.52F, 0.59F, 0.74F);
    return glm::mix(light_on(sky, face), sky.daylight * share, sky.shadow);
}

}  // namespace voxatlas
