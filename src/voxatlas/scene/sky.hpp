#pragma once

#include <glm/vec3.hpp>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// The sky at one time of day. Colours are in linear light.
struct Sky {
    glm::vec3 to_sun;
    glm::vec3 zenith;
    glm::vec3 horizon;
    glm::vec3 glow;      ///< Round the sun, and along the horizon beneath it.
    glm::vec3 daylight;  ///< On a surface that faces up.
};

/// The sun rises in the east at 6 and sets in the west at 18.
[[nodiscard]] Sky sky_at(double hours);

/// The light on a face in the open.
[[nodiscard]] glm::vec3 light_on(const Sky& sky, Face face);

}  // namespace voxatlas
