#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "voxatlas/core/nbt_tags.hpp"

namespace voxatlas {

/// A chest's items or a sign's text, as its file had them. `data` has its "id", and no position.
struct BlockEntity {
    glm::ivec3 position;
    nbt::Compound data;
    /// Minecraft's data version of `data`: 0 before 1.9, and nothing if it is that of the whole world.
    std::optional<int> data_version;
};

}  // namespace voxatlas
