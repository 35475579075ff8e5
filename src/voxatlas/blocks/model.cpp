#include "voxatlas/blocks/model.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace voxatlas {
namespace {

constexpr glm::vec3 kCellCentre(0.5F);

// Sines and cosines leave errors that would hide a whole cube, or a face on the cell's side.
template <class Vector>
Vector snapped(Vector value) {
    constexpr float kSteps = 1 << 16;
    return glm::round(value * kSteps) / kSteps;
}

glm::mat3 counter_clockwise_turn(glm::vec3 degrees) {
    glm::mat4 matrix(1);
    for (int axis = 2; axis >= 0; --axis)
        matrix = glm::rotate(matrix, glm::radians(degrees[axis]), glm::vec3(unit_step(axis)));
    return {snapped(glm::vec3(matrix[0])), snapped(glm::vec3(matrix[1])), snapped(glm::vec3(matrix[2]))};
}

glm::vec3 unit_corner(Face side, int corner) { return box_corner(glm::vec3(0), glm::vec3(1), side, corner); }

// The inverse of place_on_side().
glm::vec3 point_on_side(glm::vec2 place, Face side) {
    const glm::vec3 top_left = unit_corner(side, 0);
    return top_left + (unit_corner(side, 1) - top_left) * place.x +
           (unit_corner(side, 3) - top_left) * place.y;
}

glm::vec3 area_vector(const ModelFace& face) {
    return glm::cross(face.corners[3] - face.corners[0], face.corners[1] - face.corners[0]);
}

std::array<glm::vec2, 4> uvs_of(const Element& element, Face side, const ElementFace& face) {
    std::array<glm::vec2, 4> uvs{};
    for (int corner = 0; corner < 4; ++corner) {
        glm::vec2& uv = uvs[(corner + face.quarter_turns) & 3];
        if (face.uv) {
            const glm::vec4 edges = *face.uv / float{kModelUnits};
            uv = {corner == 1 || corner == 2 ? edges.z : edges.x, corner >= 2 ? edges.w : edges.y};
        } else {
            uv = place_on_side(box_corner(element.from, element.to, side, corner) / float{kModelUnits}, side);
        }
    }
    return uvs;
}

ModelFace bake_face(const Element& element, Face side, const glm::mat3& turn, bool uv_lock) {
    const ElementFace& source = *element.faces[index_of(side)];
    const auto turned_point = [&](glm::vec3 point) { return turn * (point - kCellCentre) + kCellCentre; };
    const auto turned_side = [&](Face face) { return nearest_side(turn * glm::vec3(normal_of(face))); };

    ModelFace face{.uvs = uvs_of(element, side, source),
                   .material = source.material,
                   .cull = source.cull ? std::optional(turned_side(*source.cull)) : std::nullopt,
                   .pass = source.pass,
                   .shaded = element.shaded,
                   .occluded = element.occluded,
                   .emission = element.emission};
    face.material.side = uv_lock ? turned_side(side) : side;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec4 point(box_corner(element.from, element.to, side, corner), 1);
        face.corners[corner] =
            snapped(turned_point(glm::vec3(element.transform * point) / float{kModelUnits}));
        if (!uv_lock) continue;
        glm::vec2& uv = face.uvs[corner];
        uv = snapped(place_on_side(turned_point(point_on_side(uv, side)), face.material.side));
    }
    return face;
}

}  // namespace

glm::mat4 rotation_about(glm::vec3 origin, glm::vec3 degrees, bool rescale) {
    glm::mat3 turn = counter_clockwise_turn(degrees);
    for (int axis = 0; rescale && axis < 3; ++axis) {
        const glm::vec3 reach = glm::abs(turn[axis]);
        turn[axis] /= std::max({reach.x, reach.y, reach.z});
    }
    glm::mat4 transform(turn);
    transform[3] = glm::vec4(origin - turn * origin, 1);
    return transform;
}

glm::mat3 clockwise_turn(glm::vec3 degrees) { return counter_clockwise_turn(-degrees); }

std::vector<ModelFace> bake(std::span<const Element> elements, const glm::mat3& turn, bool uv_lock) {
    std::vector<ModelFace> faces;
    for (const Element& element : elements) {
        for (const Face side : kFaces) {
            if (!element.faces[index_of(side)]) continue;
            ModelFace face = bake_face(element, side, turn, uv_lock);
            if (area_vector(face) != glm::vec3(0)) faces.push_back(std::move(face));
        }
    }
    return faces;
}

glm::vec3 normal_of(const ModelFace& face) { return glm::normalize(area_vector(face)); }

Face nearest_side(glm::vec3 direction) {
    return std::ranges::max(kFaces, {},
                            [&](Face side) { return glm::dot(direction, glm::vec3(normal_of(side))); });
}

glm::vec3 box_corner(glm::vec3 from, glm::vec3 to, Face side, int corner) {
    const int axis = axis_of(side);
    const int ends = kPlaneCorners[index_of(side)][corner];
    glm::vec3 point = from;
    if (sign_of(side) > 0) point[axis] = to[axis];
    if ((ends & 1) != 0) point[u_axis(axis)] = to[u_axis(axis)];
    if ((ends & 2) != 0) point[v_axis(axis)] = to[v_axis(axis)];
    return point;
}

glm::vec2 place_on_side(glm::vec3 point, Face side) {
    const glm::vec3 top_left = unit_corner(side, 0);
    return {glm::dot(point - top_left, unit_corner(side, 1) - top_left),
            glm::dot(point - top_left, unit_corner(side, 3) - top_left)};
}

}  // namespace voxatlas
