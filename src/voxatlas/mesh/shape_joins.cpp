#include "voxatlas/mesh/shape_joins.hpp"

#include <optional>

namespace voxatlas {
namespace {

bool connects_toward(const Neighbourhood& chunks, glm::ivec3 position, Joining own, Face side) {
    const glm::ivec3 beside = position + normal_of(side);
    const Shape* other = chunks.shape(beside);
    if (own == Joining::wire) {
        const auto wired = [&](int dy) {
            const Shape* step = chunks.shape(beside + glm::ivec3(0, dy, 0));
            return step != nullptr && step->joint.joining == Joining::wire;
        };
        return wired(0) || wired(1) || wired(-1);
    }
    if (other == nullptr) return chunks.fill(beside) == Fill::opaque || chunks.fill(beside) == Fill::glass;
    if (other->joint.joining == Joining::gate)
        return own != Joining::pane && axis_of(other->joint.facing) != axis_of(side);
    const auto is_thin_wall = [](Joining joining) {
        return joining == Joining::wall || joining == Joining::pane;
    };
    return other->joint.joining == own || (is_thin_wall(own) && is_thin_wall(other->joint.joining)) ||
           other->lone_form().closes(opposite(side));
}

// Stairs turn a corner where other stairs cross their high or low end, unless they continue a straight run.
int stairs_form(const Neighbourhood& chunks, glm::ivec3 position, const Joint& stairs) {
    const auto facing_of_stairs = [&](Face side) -> std::optional<Face> {
        const Shape* other = chunks.shape(position + normal_of(side));
        const bool level =
            other != nullptr && other->joint.joining == Joining::stairs && other->joint.upper == stairs.upper;
        return level ? std::optional(other->joint.facing) : std::nullopt;
    };
    const auto crosses = [&](std::optional<Face> facing) {
        return facing && axis_of(*facing) != axis_of(stairs.facing);
    };
    const Face left = kCompass[(compass_index(stairs.facing) + 3) % 4];
    const std::optional<Face> ahead = facing_of_stairs(stairs.facing);
    const std::optional<Face> behind = facing_of_stairs(opposite(stairs.facing));
    if (crosses(ahead) && facing_of_stairs(opposite(*ahead)) != stairs.facing)
        return ahead == left ? kOuterLeft : kOuterRight;
    if (crosses(behind) && facing_of_stairs(*behind) != stairs.facing)
        return behind == left ? kInnerLeft : kInnerRight;
    return kStraight;
}

// Old files keep a door's direction in its lower half and its hinge in the upper.
int paired_door_form(const Neighbourhood& chunks, glm::ivec3 position, const Joint& half) {
    const Shape* beside = chunks.shape(position + glm::ivec3(0, half.upper ? -1 : 1, 0));
    const bool paired =
        beside != nullptr && beside->joint.joining == Joining::door && beside->joint.upper != half.upper;
    const Joint& other = paired ? beside->joint : half;
    const Joint& lower = half.upper ? other : half;
    const Joint& upper = half.upper ? half : other;
    return door_form(lower.facing, lower.open, upper.right_hinge);
}

int form_number(const Neighbourhood& chunks, glm::ivec3 position, const Joint& joint) {
    if (joint.joining == Joining::stairs) return stairs_form(chunks, position, joint);
    if (joint.joining == Joining::door) return paired_door_form(chunks, position, joint);
    int sides = 0;
    for (int i = 0; i < 4; ++i)
        sides |= int{connects_toward(chunks, position, joint.joining, kCompass[i])} << i;
    return sides;
}

}  // namespace

const ShapeForm* joined_form(const Neighbourhood& chunks, glm::ivec3 position) {
    const Shape* shape = chunks.shape(position);
    if (shape == nullptr) return nullptr;
    return &shape->forms[shape->forms.size() == 1 ? 0 : form_number(chunks, position, shape->joint)];
}

}  // namespace voxatlas
