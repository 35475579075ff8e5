#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <vector>

#include "voxatlas/blocks/block.hpp"

namespace voxatlas {

/// Shapes are measured in sixteenths of a block, and may reach 8 below and 7 above it.
inline constexpr int kShapeUnits = 16;

/// Part of one side of a cell, as 16 rows v of 16 bits u.
using SideArea = std::bitset<kShapeUnits * kShapeUnits>;

/// One flat piece of a shape: a parallelogram.
struct ShapeFace {
    std::array<glm::ivec3, 4> corners;  ///< Clockwise from outside, as the corner function numbers them.
    /// The part of the tile from corner 0 (x, y) to corner 2 (z, w), from the tile's top left.
    glm::ivec4 window;
    Face tile;                   ///< Which of the type's faces it shows.
    std::optional<Face> normal;  ///< Nothing if it is at a slant.
    SideArea boundary;           ///< The part that it covers of the cell's side, if it lies on one.
};

/// The face whose normal points that way, if any does.
inline std::optional<Face> face_toward(glm::ivec3 direction) {
    const auto* found = std::ranges::find(kFaces, glm::sign(direction), normal_of);
    return found == kFaces.end() ? std::nullopt : std::optional(*found);
}

/// The way that a parallelogram faces, unless it is at a slant.
inline std::optional<Face> face_of_corners(const std::array<glm::ivec3, 4>& corners) {
    return face_toward(
        glm::ivec3(glm::cross(glm::vec3(corners[3] - corners[0]), glm::vec3(corners[1] - corners[0]))));
}

/// How a shape depends on the blocks beside it, when its state does not say.
enum class Joining { none, fence, wall, pane, wire, gate, stairs, door };

/// A block that is not a cube, in one state. Shapes are shared, and last as long as their registry.
struct Shape {
    Pass pass = Pass::opaque;
    std::vector<ShapeFace> faces;
    std::array<SideArea, 6> cover;  ///< By Face: where it closes its cell's sides.
    bool wet = false;               ///< Waterlogged: the water beside it shows no face toward it.

    Joining joining = Joining::none;
    Face facing = Face::north;
    bool upper = false;  ///< Upside-down stairs, or a door's upper half.
    bool open = false;
    bool right_hinge = false;
    /// If the state leaves something to the neighbours: the shapes that it may take, numbered as below.
    std::vector<const Shape*> variants;
};

/// Clockwise from above. Bit i of a fence's, wall's, pane's or wire's variant joins side i.
inline constexpr std::array kCompass{Face::north, Face::east, Face::south, Face::west};

constexpr int compass_index(Face face) {
    return face == Face::east ? 1 : face == Face::south ? 2 : face == Face::west ? 3 : 0;
}

enum StairsVariant { kStraight, kInnerLeft, kInnerRight, kOuterLeft, kOuterRight };

constexpr int door_variant(Face facing, bool open, bool right_hinge) {
    return compass_index(facing) | int{open} << 2 | int{right_hinge} << 3;
}

}  // namespace voxatlas
