#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string_view>

namespace voxatlas {

/// Stands for one kind of block, in a table that its world or mesher keeps.
using BlockId = std::uint16_t;
inline constexpr BlockId kAir = 0;

/// How a face is drawn: as it is, with the texels under half alpha dropped, or blended from far to near.
enum class Pass : std::uint8_t { opaque, cutout, blended };
inline constexpr int kPasses = 3;

/// A side of a block. Y is up, north is -Z and east is +X. Values pair up by axis, positive first.
enum class Face : std::uint8_t { east, west, top, bottom, south, north };

inline constexpr std::array kFaces{Face::east, Face::west, Face::top, Face::bottom, Face::south, Face::north};
inline constexpr std::array<std::string_view, 6> kFaceNames{"east",   "west",  "top",
                                                            "bottom", "south", "north"};

constexpr int index_of(Face face) { return static_cast<int>(face); }
constexpr int axis_of(Face face) { return index_of(face) / 2; }
constexpr int sign_of(Face face) { return index_of(face) % 2 == 0 ? 1 : -1; }
constexpr Face opposite(Face face) { return static_cast<Face>(index_of(face) ^ 1); }

constexpr glm::ivec3 unit_step(int axis) { return {axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0}; }
constexpr glm::ivec3 normal_of(Face face) { return unit_step(axis_of(face)) * sign_of(face); }

/// The two axes in the plane of a face, lower first: y and z, x and z, or x and y.
constexpr int u_axis(int axis) { return axis == 0 ? 1 : 0; }
constexpr int v_axis(int axis) { return axis == 2 ? 1 : 2; }

/// Where corners 0 to 3 of each face's tile lie in its plane: bit 0 is the far end of u, bit 1 of v.
/// From outside no face is mirrored: sides stand upright, a top points north and a bottom south.
inline constexpr std::array<std::array<int, 4>, 6> kPlaneCorners{{
    {3, 1, 0, 2},
    {1, 3, 2, 0},
    {0, 1, 3, 2},
    {2, 3, 1, 0},
    {2, 3, 1, 0},
    {3, 2, 0, 1},
}};

/// Corners run clockwise seen from outside, so these are a face's two counter-clockwise triangles.
inline constexpr std::array<int, 6> kFaceIndices{0, 3, 2, 2, 1, 0};

}  // namespace voxatlas
