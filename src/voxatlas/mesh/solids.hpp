#pragma once

#include <vector>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/world/ray.hpp"

// The room that blocks take, for aiming and for walking. Cuboids are in the world's coordinates.
namespace voxatlas {

/// Cuboids that reach no further than this into each other only touch. Far above a double's rounding.
inline constexpr double kTouch = 1e-5;

[[nodiscard]] inline glm::ivec3 cell_at(glm::dvec3 point) { return glm::floor(point); }
[[nodiscard]] bool overlap_along(int axis, const Cuboid& a, const Cuboid& b);
[[nodiscard]] bool overlap(const Cuboid& a, const Cuboid& b);

/// Whether it is closed on all sides, as slabs and doors are, and plants, torches and rails are not.
[[nodiscard]] bool has_body(const Shape& shape);

/// What would stop a walker if `block` stood alone at `position`.
[[nodiscard]] std::vector<Cuboid> obstacles_of(const Block& block, glm::ivec3 position);
/// The same for the block that is there, with the arms and corners that its neighbours give it.
[[nodiscard]] std::vector<Cuboid> obstacles_at(World& world, glm::ivec3 position);

/// The box round the block at `position`.
[[nodiscard]] Cuboid extent_at(World& world, glm::ivec3 position);

enum class Liquids { hit, pass };

/// For cast_ray. Keeps a reference to `world`.
[[nodiscard]] PartsAt aimable_parts_of(World& world, Liquids liquids);

}  // namespace voxatlas
