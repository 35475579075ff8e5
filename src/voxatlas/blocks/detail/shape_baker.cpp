#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>
#include <utility>

#include "voxatlas/blocks/detail/shape_definition.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

/// A closed, upright box of a shape, which hides the faces in it.
struct SolidBox {
    glm::vec3 low;
    glm::vec3 high;
    bool opaque;  ///< If not, it hides only the faces that lie against it.
};

glm::mat3 about_x(float degrees) { return clockwise_turn({degrees, 0, 0}); }
glm::mat3 about_y(float degrees) { return clockwise_turn({0, degrees, 0}); }
glm::mat3 quarter_turns(int count) { return about_y(90 * static_cast<float>(count)); }

glm::mat3 turn_to_state(const ShapeDefinition& definition, const BlockState& state) {
    const bool tilts = definition.tilts || definition.points_up;
    if (tilts && state.satisfies("axis=x|z")) return about_y(state["axis"] == "x" ? 90 : 0) * about_x(90);
    // Signs count sixteenths of a turn from south.
    if (const auto sixteenths = parse_number<std::uint8_t>(state["rotation"]))
        return about_y(180 + 22.5F * static_cast<float>(*sixteenths));

    const std::optional<Face> facing = direction_named(state["facing"]);
    if (!facing || (axis_of(*facing) == 1 && !tilts)) return glm::mat3(1);
    const glm::mat3 from_north = axis_of(*facing) == 1 ? about_x(facing == Face::top ? -90 : 90)
                                                       : quarter_turns(compass_index(*facing));
    return definition.points_up ? from_north * about_x(90) : from_north;
}

glm::mat3 whole_turn(const ShapeDefinition& definition, const BlockState& state) {
    glm::mat3 turn(1);
    for (const ShapeTurn& step : definition.turns) {
        if (state.satisfies(step.condition)) turn = clockwise_turn(step.degrees) * turn;
    }
    return definition.fixed ? turn : turn_to_state(definition, state) * turn;
}

Element dressed(const ShapePart& part, const ShapeDress& dress, bool flipped) {
    Element element = part.element;
    if (flipped) {
        element.from.y = kModelUnits - part.element.to.y;
        element.to.y = kModelUnits - part.element.from.y;
    }
    for (const Face side : kFaces) {
        std::optional<ElementFace>& face = element.faces[index_of(side)];
        if (!face) continue;
        face->material = dress.material(face->material.texture, side);
        face->pass = part.pass.value_or(dress.pass);
    }
    return element;
}

// A custom block has no textures. There the variables "top" and "bottom" stand for those faces of its row.
void use_named_tiles(const ShapePart& part, std::vector<ModelFace>& faces) {
    for (ModelFace& face : faces) {
        if (!face.material.texture.empty()) continue;
        const std::optional<ElementFace>& source = part.element.faces[index_of(face.material.side)];
        if (source && source->material.texture == "top") face.material.side = Face::top;
        if (source && source->material.texture == "bottom") face.material.side = Face::bottom;
    }
}

std::optional<SolidBox> as_solid_box(const std::vector<ModelFace>& faces) {
    if (faces.size() != kFaces.size()) return std::nullopt;
    SolidBox box{faces[0].corners[0], faces[0].corners[0], faces[0].pass == Pass::opaque};
    for (const ModelFace& face : faces) {
        const glm::vec3 normal = glm::abs(normal_of(face));
        if (std::max({normal.x, normal.y, normal.z}) < 0.9999F) return std::nullopt;
        box.low = glm::min(box.low, glm::min(face.corners[0], face.corners[2]));
        box.high = glm::max(box.high, glm::max(face.corners[0], face.corners[2]));
    }
    return box;
}

// Tries a point just in front of each unit square of the face.
bool is_inside_boxes(const ModelFace& face, const std::vector<SolidBox>& boxes) {
    constexpr float kJustOff = 1.0F / 4096;
    const glm::vec3 step_out = normal_of(face) * kJustOff;
    const auto is_hidden_at = [&](glm::vec3 point) {
        return std::ranges::any_of(boxes, [&](const SolidBox& box) {
            const auto holds = [&](glm::vec3 place) {
                return glm::all(glm::greaterThanEqual(place, box.low)) &&
                       glm::all(glm::lessThanEqual(place, box.high));
            };
            return holds(point + step_out) && (box.opaque || !holds(point - step_out));
        });
    };
    const glm::vec3 across = face.corners[1] - face.corners[0];
    const glm::vec3 down = face.corners[3] - face.corners[0];
    const glm::ivec2 squares(
        glm::ceil(glm::vec2(glm::length(across), glm::length(down)) * float{kModelUnits}));
    for (int square = 0; square < squares.x * squares.y; ++square) {
        const glm::vec2 place =
            (glm::vec2(square % squares.x, square / squares.x) + 0.5F) / glm::vec2(squares);
        if (!is_hidden_at(face.corners[0] + across * place.x + down * place.y)) return false;
    }
    return true;
}

std::optional<Face> side_that_holds(const ModelFace& face) {
    const Face side = nearest_side(normal_of(face));
    const bool in_side = std::ranges::all_of(face.corners, [&](glm::vec3 corner) {
        return corner[axis_of(side)] == (sign_of(side) > 0 ? 1.0F : 0.0F) &&
               corner == glm::clamp(corner, 0.0F, 1.0F);
    });
    return in_side ? std::optional(side) : std::nullopt;
}

bool is_joined_toward(const BlockState& state, int compass) {
    return !state.satisfies(direction_word(kCompass[compass]) + "=|false|none");
}

}  // namespace

std::vector<ModelFace> bake_shape(const ShapeDefinition& definition, const BlockState& state,
                                  const ShapeDress& dress) {
    const glm::mat3 turn = whole_turn(definition, state);
    const bool flipped = !definition.flip_if.empty() && state.satisfies(definition.flip_if);
    std::vector<ModelFace> faces;
    std::vector<SolidBox> boxes;
    for (const ShapePart& part : definition.parts) {
        if (!state.satisfies(part.condition) || (dress.only_with_pack && !part.with_pack)) continue;
        const Element element = dressed(part, dress, flipped);
        for (const int quarters : part.turns) {
            if (part.joined && !is_joined_toward(state, quarters)) continue;
            std::vector<ModelFace> own =
                bake({&element, 1}, turn * quarter_turns(quarters), definition.locked);
            if (!definition.locked) use_named_tiles(part, own);
            if (const std::optional<SolidBox> box = as_solid_box(own)) boxes.push_back(*box);
            faces.insert(faces.end(), own.begin(), own.end());
        }
    }
    std::erase_if(faces, [&](const ModelFace& face) { return is_inside_boxes(face, boxes); });
    for (ModelFace& face : faces) face.cull = side_that_holds(face);
    return faces;
}

}  // namespace voxatlas::detail
