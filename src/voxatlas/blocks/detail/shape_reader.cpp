#include <toml++/toml.h>

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "voxatlas/blocks/detail/shape_definition.hpp"
#include "voxatlas/blocks/face_keys.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

using ShapeNode = toml::node_view<const toml::node>;

constexpr std::array<std::string_view, 8> kJoiningNames{"",     "fence", "wall",   "pane",
                                                        "wire", "gate",  "stairs", "door"};

template <int Count>
glm::vec<Count, float> numbers_at(ShapeNode list, int first = 0) {
    glm::vec<Count, float> numbers;
    for (int i = 0; i < Count; ++i) numbers[i] = list[first + i].value_or(0.0F);
    return numbers;
}

glm::vec3 degrees_in(ShapeNode entry) {
    return {entry["x"].value_or(0.0F), entry["y"].value_or(0.0F), entry["z"].value_or(0.0F)};
}

template <class Visit>
void for_each_in(ShapeNode list, Visit visit) {
    if (!list) return;
    for (const toml::node& entry : *list.as_array()) visit(ShapeNode(entry));
}

ShapeNode value_for_face(ShapeNode by_face, Face face) {
    if (!by_face.is_table()) return by_face;
    ShapeNode value;
    for (const std::string_view key : keys_for(face)) {
        if (by_face[key]) value = by_face[key];
    }
    return value;
}

bool names_face(std::string_view names, Face face) {
    return std::ranges::any_of(split(names, " "), [&](std::string_view name) {
        return std::ranges::count(keys_for(face), name) > 0;
    });
}

// Where a face of a box lies on a sheet that holds the box unfolded: the ends above, and the sides in a row.
glm::vec4 uv_in_net(glm::vec2 corner, glm::vec3 size, Face face) {
    const float front = corner.x + size.z;
    const float west = front + size.x;
    const float back = west + size.z;
    const float top = corner.y + size.z;
    const float bottom = top + size.y;
    switch (face) {
        case Face::east: return {corner.x, top, front, bottom};
        case Face::north: return {front, top, west, bottom};
        case Face::west: return {west, top, back, bottom};
        case Face::south: return {back, top, back + size.x, bottom};
        case Face::top: return {west, top, front, corner.y};
        default: return {west + size.x, corner.y, west, top};
    }
}

glm::vec4 uv_of_face(ShapeNode entry, const Element& element, Face face, glm::vec2 sheet_size) {
    const glm::vec4 to_units = float{kModelUnits} / glm::vec4(sheet_size, sheet_size);
    if (const ShapeNode uv = value_for_face(entry["uv"], face)) return numbers_at<4>(uv) * to_units;
    if (const ShapeNode net = entry["net"]) {
        const glm::vec3 size = net[2] ? numbers_at<3>(net, 2) : element.to - element.from;
        return uv_in_net(numbers_at<2>(net), size, face) * to_units;
    }
    const auto place = [&](int corner) {
        return place_on_side(box_corner(element.from, element.to, face, corner) / float{kModelUnits}, face);
    };
    return glm::vec4(place(0), place(2)) * float{kModelUnits};
}

// A sheet is the flat box that fills the north side, moved onto its three corners.
void place_sheet(ShapeNode corners, Element& element) {
    const glm::vec3 top_left = numbers_at<3>(corners[0]);
    const glm::vec3 bottom_left = numbers_at<3>(corners[2]);
    element.to.z = 0;
    element.transform[0] = glm::vec4((numbers_at<3>(corners[1]) - top_left) / float{kModelUnits}, 0);
    element.transform[1] = glm::vec4((top_left - bottom_left) / float{kModelUnits}, 0);
    element.transform[3] = glm::vec4(bottom_left, 1);
}

Element read_element(ShapeNode entry, glm::vec2 sheet_size) {
    const bool is_sheet = entry["sheet"].is_array();
    Element element{.shaded = entry["shade"].value_or(!is_sheet), .emission = entry["glow"].value_or(0)};
    if (is_sheet) {
        place_sheet(entry["sheet"], element);
    } else {
        element.from = numbers_at<3>(entry["box"]);
        element.to = numbers_at<3>(entry["box"], 3);
    }
    for_each_in(entry["rotate"], [&](ShapeNode step) {
        const glm::vec3 origin =
            step["origin"] ? numbers_at<3>(step["origin"]) : glm::vec3(kModelUnits / 2.0F);
        element.transform =
            rotation_about(origin, degrees_in(step), step["rescale"].value_or(false)) * element.transform;
    });
    element.transform = glm::translate(glm::mat4(1), numbers_at<3>(entry["shift"])) * element.transform;

    for (const Face side : kFaces) {
        if (!names_face(entry["only"].value_or("all"), side)) continue;
        ElementFace face{.material = {.texture = value_for_face(entry["texture"], side).value_or("")},
                         .quarter_turns = value_for_face(entry["spin"], side).value_or(0) / 90};
        // The back of a sheet shows each texel where its front does.
        const bool mirrored =
            names_face(entry["mirror"].value_or(""), side) != (is_sheet && side == Face::north);
        if (mirrored || entry["net"] || value_for_face(entry["uv"], side))
            face.uv = uv_of_face(entry, element, side, sheet_size);
        if (mirrored) std::swap(face.uv->x, face.uv->z);
        if (is_sheet && side == Face::north) face.quarter_turns = -face.quarter_turns;
        element.faces[index_of(side)] = face;
    }
    return element;
}

ShapePart read_shape_part(ShapeNode entry, glm::vec2 sheet_size) {
    ShapePart part{.condition = entry["if"].value_or(""),
                   .element = read_element(entry, sheet_size),
                   .turns = {entry["turn"].value_or(0)},
                   .joined = entry["joined"].value_or(false),
                   .with_pack = entry["with_pack"].value_or(false)};
    if (entry["fill"]) part.pass = pass_of_fill(entry["fill"].value_or(""));
    if (part.joined || entry["round"].value_or(false)) part.turns = {0, 1, 2, 3};
    return part;
}

ShapeDefinition read_shape_definition(ShapeNode entry) {
    const auto joining = std::ranges::find(kJoiningNames, entry["joins"].value_or(""));
    ShapeDefinition definition{.properties = parse_properties(entry["properties"].value_or("")),
                               .flip_if = entry["flip_if"].value_or(""),
                               .locked = entry["locked"].value_or(false),
                               .tilts = entry["tilts"].value_or(false),
                               .points_up = entry["points"] == "top",
                               .fixed = entry["fixed"].value_or(false),
                               .joining = static_cast<Joining>(joining - kJoiningNames.begin())};
    const glm::vec2 sheet_size =
        entry["sheet_size"] ? numbers_at<2>(entry["sheet_size"]) : glm::vec2(kModelUnits);
    for_each_in(entry["parts"],
                [&](ShapeNode part) { definition.parts.push_back(read_shape_part(part, sheet_size)); });
    for_each_in(entry["turns"], [&](ShapeNode turn) {
        definition.turns.push_back({turn["if"].value_or(""), degrees_in(turn)});
    });
    return definition;
}

}  // namespace

Pass pass_of_fill(std::string_view fill) {
    return fill == "opaque" ? Pass::opaque : fill == "blended" ? Pass::blended : Pass::cutout;
}

void read_shapes(std::string_view text, ShapeDefinitions& shapes) {
    const toml::table file = toml::parse(text);
    for (const auto& [name, entry] : file)
        shapes[std::string(name.str())] = read_shape_definition(ShapeNode(entry));
}

}  // namespace voxatlas::detail
