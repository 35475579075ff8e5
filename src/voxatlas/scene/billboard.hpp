#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/sprites/sprite.hpp"

namespace voxatlas {

/// A sprite that stands in the world and turns to face the eye.
struct Billboard {
    Sprite sprite;
    glm::dvec3 position{0};
    glm::vec2 pivot{0};  ///< The point of the untrimmed frame that is at `position`: its feet, usually.
    float pixels_per_block = 16;
    bool mirrored = false;
};

/// A box that holds it whichever way it faces.
[[nodiscard]] Box bounds_of(const Billboard& billboard);

/// From the pixels of its untrimmed frame to positions relative to the eye.
[[nodiscard]] glm::mat4 frame_to_eye(const Billboard& billboard, const Camera& camera);

}  // namespace voxatlas
