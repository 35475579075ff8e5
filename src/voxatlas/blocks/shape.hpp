#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/model.hpp"

namespace voxatlas {

/// Part of one side of a cell, as 16 rows v of 16 bits u.
using SideArea = std::bitset<kModelUnits * kModelUnits>;

/// Where the four corners of a face lie on one side of its cell, from 0 to 1.
struct CornerPlaces {
    glm::vec4 u{0};
    glm::vec4 v{0};

    [[nodiscard]] static CornerPlaces of(const std::array<glm::vec3, 4>& corners, Face side);
};

/// A model's face, with what the mesher asks about it.
struct ShapeFace : ModelFace {
    std::optional<Face> normal;   ///< Nothing if it is at a slant.
    bool on_side = false;         ///< It lies in the cell's side that it faces.
    bool hidden_by_same = false;  ///< Its shape has one form, which hides it from the cell toward `cull`.
    CornerPlaces places;          ///< On the side of `normal`.
    SideArea footprint;           ///< What the neighbour toward `cull` must cover to hide it.
};

/// A run of Shape::faces.
struct FaceRun {
    int begin = 0;
    int end = 0;
    std::uint32_t weight = 1;

    bool operator==(const FaceRun&) const = default;
};

/// One way that a shape can stand among its neighbours.
struct ShapeForm {
    std::vector<std::vector<FaceRun>> parts;  ///< One run of each is drawn, picked by position.
    std::array<SideArea, 6> cover;            ///< By Face: where opaque faces close the cell's side.
    std::array<SideArea, 6> outline;          ///< The same for faces of any pass.
    unsigned closed_sides = 0;                ///< A bit for each Face that `cover` has all of.

    [[nodiscard]] bool closes(Face side) const { return (closed_sides >> index_of(side) & 1) != 0; }
    bool operator==(const ShapeForm&) const = default;
};

/// How a shape depends on the blocks beside it, when its state does not say.
enum class Joining { none, fence, wall, pane, wire, gate, stairs, door };

/// What the shapes beside it need to know of one.
struct Joint {
    Joining joining = Joining::none;
    Face facing = Face::north;
    bool upper = false;  ///< Upside-down stairs, or a door's upper half.
    bool open = false;
    bool right_hinge = false;

    bool operator==(const Joint&) const = default;
};

/// A block that is not a cube, in one state.
struct Shape {
    std::vector<ShapeFace> faces;  ///< Of all its forms. A ShapeQuad holds an index into these.
    /// One, unless the state leaves something to the neighbours: then one for each of completions_of().
    std::vector<ShapeForm> forms;
    Joint joint;
    unsigned closed_sides = 0;  ///< Those that any of its forms closes.
    float reach = 0;            ///< How far its faces stand out of the cell, in blocks.

    /// The form that it has with nothing beside it.
    [[nodiscard]] const ShapeForm& lone_form() const;
    /// The faces of `form`, in the first variant of each part.
    [[nodiscard]] std::vector<const ShapeFace*> faces_of(const ShapeForm& form) const;
};

/// Whether `form`, of the shape `other` in the cell toward the face's `cull`, hides a face of `shape`.
[[nodiscard]] bool is_hidden_by(const ShapeFace& face, const Shape& shape, const Shape& other,
                                const ShapeForm& form);

/// A shape with a form for each of `models`.
[[nodiscard]] Shape make_shape(std::span<const BlockModel> models, const Joint& joint = {});

/// The run of a part that the block at `position` in the world draws.
[[nodiscard]] const FaceRun& pick_run(std::span<const FaceRun> part, glm::ivec3 position);

/// Clockwise from above. Bit i of a fence's, wall's, pane's or wire's form joins side i.
inline constexpr std::array kCompass{Face::north, Face::east, Face::south, Face::west};

constexpr int compass_index(Face face) {
    return face == Face::east ? 1 : face == Face::south ? 2 : face == Face::west ? 3 : 0;
}

enum StairsForm { kStraight, kInnerLeft, kInnerRight, kOuterLeft, kOuterRight };

constexpr int door_form(Face facing, bool open, bool right_hinge) {
    return compass_index(facing) | int{open} << 2 | int{right_hinge} << 3;
}

/// The complete states that neighbours can make of `state`, numbered as above. None if it is complete.
[[nodiscard]] std::vector<BlockState> completions_of(const BlockState& state, Joining joining);

}  // namespace voxatlas
