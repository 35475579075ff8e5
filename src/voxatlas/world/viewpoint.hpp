#pragma once

#include <optional>

#include "voxatlas/world/land_survey.hpp"

namespace voxatlas {

/// Of the places a little above a floor round `place`, the one that sees the most land from a good distance,
/// by a fan of rays. In the Nether it is under the roof. Nothing if no floor has room over it.
[[nodiscard]] std::optional<Pose> best_view_near(LandSurvey& land, glm::ivec2 place);

}  // namespace voxatlas
