#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "voxatlas/core/error.hpp"
#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/detail/save_layout.hpp"

namespace voxatlas::detail {

/// What a save's level.dat says of one of its dimensions.
struct LevelFacts {
    std::optional<glm::ivec3> spawn;
    std::optional<int> data_version;  ///< From 1.13 on.
    LegacyIds ids;
};

/// The file may be absent. If it is damaged, that is a warning.
[[nodiscard]] LevelFacts read_level_facts(const SaveTree& tree, const Dimension& dimension, const Warn& warn);

}  // namespace voxatlas::detail
