#include "voxatlas/blocks/detail/orientation.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {

Orientation Orientation::quarter_turns(int count) {
    const Orientation one({0, 0, 1}, {0, 1, 0}, {-1, 0, 0});
    const int turns = count & 3;  // Modulo 4, for a negative count too.
    return turns == 0 ? Orientation() : one.after(quarter_turns(turns - 1));
}

Orientation Orientation::of(const BlockState& state, Face pointer) {
    const Orientation north_to_top({1, 0, 0}, {0, 0, 1}, {0, -1, 0});
    const Orientation top_to_north({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
    if (state["axis"] == "z") return top_to_north;
    if (state["axis"] == "x") return quarter_turns(1).after(top_to_north);
    // Signs count sixteenths of a turn from south.
    if (const auto sixteenths = parse_number<std::uint8_t>(state["rotation"]))
        return quarter_turns((*sixteenths + 2) / 4 + 2);

    const std::optional<Face> facing = face_named(state["facing"]);
    if (!facing) return {};
    const Orientation from_north = facing == Face::top      ? north_to_top
                                   : facing == Face::bottom ? top_to_north
                                                            : quarter_turns(compass_index(*facing));
    return pointer == Face::top ? from_north.after(top_to_north) : from_north;
}

Orientation Orientation::after(const Orientation& first) const {
    return {direction(first.axes_[0]), direction(first.axes_[1]), direction(first.axes_[2])};
}

std::array<CubeFace, 6> Orientation::cube_faces() const {
    const glm::ivec3 low(0), high(1);
    std::array<CubeFace, 6> sides{};
    for (const Face face : kFaces) {
        const Face side = face_toward(direction(normal_of(face))).value();
        const glm::ivec3 top_left = point(box_corner(low, high, face, 0), 1);
        int turns = 0;
        while (box_corner(low, high, side, turns) != top_left) ++turns;
        sides[index_of(side)] = {face, turns};
    }
    return sides;
}

std::optional<Face> face_named(std::string_view name) {
    if (name == "up") return Face::top;
    if (name == "down") return Face::bottom;
    const auto* found = std::ranges::find(kFaceNames, name);
    return found == kFaceNames.end() ? std::nullopt : std::optional(kFaces[found - kFaceNames.begin()]);
}

glm::ivec3 box_corner(glm::ivec3 low, glm::ivec3 high, Face face, int corner) {
    const int axis = axis_of(face);
    const int ends = kPlaneCorners[index_of(face)][corner];  // Bit 0 is the far end of u, bit 1 of v.
    const glm::ivec3 far = unit_step(axis) * (sign_of(face) > 0 ? 1 : 0) +
                           unit_step(u_axis(axis)) * (ends & 1) + unit_step(v_axis(axis)) * (ends >> 1);
    return low + (high - low) * far;
}

}  // namespace voxatlas::detail
