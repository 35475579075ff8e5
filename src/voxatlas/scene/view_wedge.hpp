#pragma once

#include <optional>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/lod_plan.hpp"

namespace voxatlas {

/// The wedge of columns that a still picture can show, and those that can cast a shadow into it. It is all of
/// them if the view is orthographic, or takes in straight up or down. `to_sun` is left out if there are no
/// shadows.
[[nodiscard]] PlanArea columns_in_view(const Camera& camera, double aspect, std::optional<glm::dvec3> to_sun);

}  // namespace voxatlas
