#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "voxatlas/formats/nbt.hpp"

/// The ways that Minecraft's files spell a position. Readers give nothing for a tag that is null, of
/// another shape or past limits::kCoordinate.
namespace voxatlas::detail {

/// From an array or a list of three integers.
[[nodiscard]] std::optional<glm::ivec3> block_position_in(const nbt::Tag* tag);
/// From the tags x, y and z.
[[nodiscard]] std::optional<glm::ivec3> xyz_in(const nbt::Compound& compound);
/// From a list of three doubles.
[[nodiscard]] std::optional<glm::dvec3> entity_position_in(const nbt::Tag* tag);

template <class Number>
[[nodiscard]] nbt::List position_list(glm::vec<3, Number> position) {
    return {position.x, position.y, position.z};
}

[[nodiscard]] nbt::Compound with_xyz(glm::ivec3 position, nbt::Compound compound = {});

/// The cell that an entity is in or, for a painting or a frame, the one that it hangs from.
[[nodiscard]] glm::ivec3 home_cell(const nbt::Compound& entity, glm::dvec3 position);

/// Sets an entity's Pos, and with it the cell that it hangs from and the positions of its passengers.
void move_entity(nbt::Compound& entity, glm::dvec3 position);

}  // namespace voxatlas::detail
