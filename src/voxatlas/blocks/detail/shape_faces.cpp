#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/blocks/detail/orientation.hpp"
#include "voxatlas/blocks/detail/shape_library.hpp"

namespace voxatlas::detail {
namespace {

/// A part that a state shows. It is given its tiles as it lies here, and then moved into place.
struct PlacedPart {
    const ShapePart* part;
    glm::ivec3 low, high;
    Orientation orientation;

    [[nodiscard]] glm::ivec3 to_cell(glm::ivec3 point) const {
        const glm::ivec3 leaning(0, 0, point.y == high.y ? -part->lean : 0);
        return orientation.point(point + part->shift + leaning, kShapeUnits);
    }
    [[nodiscard]] bool is_solid() const {
        return !part->sheet && part->lean == 0 && part->sides.size() == kFaces.size();
    }
};

// Where a point lies on the tile that a whole cube would show on that side.
glm::ivec2 place_on_tile(glm::ivec3 point, Face side) {
    const auto corner = [&](int number) { return box_corner(glm::ivec3(0), glm::ivec3(1), side, number); };
    const auto along = [&](glm::ivec3 direction) {
        const glm::ivec3 parts = (point - corner(0) * kShapeUnits) * direction;
        return std::clamp(parts.x + parts.y + parts.z, 0, kShapeUnits);
    };
    return {along(corner(1) - corner(0)), along(corner(3) - corner(0))};
}

void add_box_faces(const PlacedPart& placed, std::vector<ShapeFace>& faces) {
    const ShapePart& part = *placed.part;
    for (const Face side : part.sides) {
        ShapeFace face{.tile = part.tile.value_or(side)};
        for (int corner = 0; corner < 4; ++corner)
            face.corners[corner] = box_corner(placed.low, placed.high, side, corner);
        if (face.corners[0] == face.corners[1] || face.corners[0] == face.corners[3]) continue;
        face.window = (axis_of(side) == 1 ? part.end_window : part.side_window)
                          .value_or(glm::ivec4(place_on_tile(face.corners[0], side),
                                               place_on_tile(face.corners[2], side)));
        if (std::ranges::count(part.mirrored, side) > 0) std::swap(face.window.x, face.window.z);
        faces.push_back(face);
    }
}

void add_sheet_faces(const ShapePart& part, std::vector<ShapeFace>& faces) {
    const auto [top_left, top_right, bottom_left] = *part.sheet;
    const glm::ivec3 bottom_right = top_right + bottom_left - top_left;
    const glm::ivec4 window = part.side_window.value_or(glm::ivec4(0, 0, kShapeUnits, kShapeUnits));
    const Face tile = part.tile.value_or(Face::north);
    faces.push_back({{top_left, top_right, bottom_right, bottom_left}, window, tile});
    faces.push_back(
        {{top_right, top_left, bottom_left, bottom_right}, {window.z, window.y, window.x, window.w}, tile});
}

std::vector<PlacedPart> parts_shown(const ShapeDefinition& definition, const BlockState& state) {
    const bool vertical = state.satisfies("facing=up|down") || state.satisfies("axis=x|z");
    const bool turned = !definition.fixed && (definition.tilts || !vertical);
    const Orientation whole = turned ? Orientation::of(state) : Orientation::quarter_turns(0);
    const bool flipped = !definition.flip_if.empty() && state.satisfies(definition.flip_if);

    std::vector<PlacedPart> shown;
    for (const ShapePart& part : definition.parts) {
        for (const int turn : part.turns) {
            const std::string_view link = state[kFaceNames[index_of(kCompass[turn])]];
            if (!state.satisfies(part.condition) ||
                (part.joined && (link.empty() || link == "false" || link == "none")))
                continue;
            PlacedPart placed{&part, part.low, part.high, whole.after(Orientation::quarter_turns(turn))};
            if (flipped) {
                placed.low.y = kShapeUnits - part.high.y;
                placed.high.y = kShapeUnits - part.low.y;
            }
            if (definition.locked) {
                const glm::ivec3 a = placed.to_cell(placed.low);
                const glm::ivec3 b = placed.to_cell(placed.high);
                placed = {&part, glm::min(a, b), glm::max(a, b), Orientation::quarter_turns(0)};
            }
            shown.push_back(placed);
        }
    }
    return shown;
}

// Sets an axis-aligned face's boundary, and returns whether any of it is not against another part.
bool measure_face(ShapeFace& face, const std::vector<PlacedPart>& parts) {
    const Face side = *face.normal;
    const int axis = axis_of(side);
    const int u = u_axis(axis);
    const int v = v_axis(axis);
    const glm::ivec3 low = glm::min(face.corners[0], face.corners[2]);
    const glm::ivec3 high = glm::max(face.corners[0], face.corners[2]);
    const bool on_boundary = low[axis] == (sign_of(side) > 0 ? kShapeUnits : 0);
    const auto within_cell = [](int units) { return units >= 0 && units < kShapeUnits; };
    bool shows = false;
    glm::ivec3 front = low - unit_step(axis) * (sign_of(side) < 0 ? 1 : 0);
    for (front[v] = low[v]; front[v] < high[v]; ++front[v]) {
        for (front[u] = low[u]; front[u] < high[u]; ++front[u]) {
            if (on_boundary && within_cell(front[u]) && within_cell(front[v]))
                face.boundary.set(front[v] * kShapeUnits + front[u]);
            shows = shows || std::ranges::none_of(parts, [&](const PlacedPart& other) {
                        const glm::ivec3 a = other.to_cell(other.low);
                        const glm::ivec3 b = other.to_cell(other.high);
                        return other.is_solid() && glm::all(glm::greaterThanEqual(front, glm::min(a, b))) &&
                               glm::all(glm::lessThan(front, glm::max(a, b)));
                    });
        }
    }
    return shows;
}

}  // namespace

std::vector<ShapeFace> build_faces(const ShapeDefinition& definition, const BlockState& state) {
    const std::vector<PlacedPart> parts = parts_shown(definition, state);
    std::vector<ShapeFace> faces;
    for (const PlacedPart& placed : parts) {
        std::vector<ShapeFace> own;
        if (placed.part->sheet) {
            add_sheet_faces(*placed.part, own);
        } else {
            add_box_faces(placed, own);
        }
        for (ShapeFace& face : own) {
            for (glm::ivec3& corner : face.corners) corner = placed.to_cell(corner);
            if (!definition.top_tile_if.empty())
                face.tile = state.satisfies(definition.top_tile_if) ? Face::top : Face::north;
            face.normal = face_of_corners(face.corners);
            if (!face.normal || measure_face(face, parts)) faces.push_back(face);
        }
    }
    return faces;
}

}  // namespace voxatlas::detail
