#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "voxatlas/scene/camera.hpp"

// An orbit camera: a Camera, and a pivot that lies `distance` blocks straight ahead of it.
// Movements are of the pointer, in heights of the view, with y running down.
namespace voxatlas {

/// Goes round the pivot, so that the near side of the world follows the pointer.
void orbit_round(Camera& camera, double distance, glm::dvec2 movement);

/// Slides sideways, so that the pivot follows the pointer exactly.
void pan_across(Camera& camera, double distance, glm::dvec2 movement);

/// Moves toward the pivot by turns of the wheel, and returns the new distance. At arm's length it pushes the
/// pivot ahead, so that one can zoom into a room.
[[nodiscard]] double zoom_toward(Camera& camera, double distance, double notches);

struct PointerRay {
    glm::dvec3 from;
    glm::dvec3 direction;
};

/// Through a point of the view, measured from its centre.
[[nodiscard]] PointerRay ray_through(const Camera& camera, glm::dvec2 from_centre);

}  // namespace voxatlas
