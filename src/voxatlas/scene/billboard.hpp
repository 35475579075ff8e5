#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/sprites/sprite.hpp"
#include "voxatlas/world/box.hpp"

namespace voxatlas {

/// A box that holds it whichever way it faces.
[[nodiscard]] Box bounds_of(const Billboard& billboard);

/// From the pixels of its untrimmed frame to positions relative to the eye.
[[nodiscard]] glm::mat4 frame_to_eye(const Billboard& billboard, const Camera& camera);

}  // namespace voxatlas
