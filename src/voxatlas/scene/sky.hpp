#pragma once

#include <glm/vec3.hpp>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// The sky at one time of day. Colours are in linear light.
struct Sky {
    glm::vec3 to_sun;  ///< The moon is opposite.
    glm::vec3 pole;    ///< The axis round which the sun, the moon and the stars turn.
    glm::vec3 zenith;
    glm::vec3 horizon;
    glm::vec3 nadir;     ///< Straight down, where no land is in the way.
    glm::vec3 glow;      ///< Round the sun, and along the horizon beneath it.
    glm::vec3 daylight;  ///< On a surface that faces up.
    glm::vec3 cloud_light;
    glm::vec3 cloud_shade;
    glm::vec3 to_shine;        ///< Towards the sun or the moon, whichever is up.
    glm::vec3 shine;           ///< Its glint on water.
    float starlight;           ///< From 0 by day to 1 at night.
    float shadow = 0;          ///< How much the sun or moon casts one. It fades to 0 as they set.
    glm::vec3 ambient{0};      ///< Where no daylight reaches, besides what the user's brightness adds.
    float haze = 1.0F / 4500;  ///< For each block. Far hills turn pale, which shows how far they are.
    bool has_sun = true;       ///< And with it the moon, the stars and clouds.
};

/// The sun rises in the east at 6 and sets in the west at 18.
[[nodiscard]] Sky sky_at(double hours);

/// The Nether's and the End's are the same at every hour.
[[nodiscard]] Sky sky_of(Environment environment, double hours);

/// The light on a face in the open.
[[nodiscard]] glm::vec3 light_on(const Sky& sky, Face face);
/// The same where the sun or moon is hidden.
[[nodiscard]] glm::vec3 shade_on(const Sky& sky, Face face);

}  // namespace voxatlas
