#include "voxatlas/mesh/detail/face_lighting.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <optional>

#include "voxatlas/mesh/detail/quad_bits.hpp"

namespace voxatlas::detail {
namespace {

// Corners are numbered as in kPlaneCorners.
FaceLight light_of_face(const LightField& field, glm::ivec3 front, Face face) {
    const std::uint8_t* centre = field.cell(front);
    const int u = LightField::offset_of(unit_step(u_axis(axis_of(face))));
    const int v = LightField::offset_of(unit_step(v_axis(axis_of(face))));
    bool even = true;
    for (const int step : {-v - u, -v, -v + u, -u, u, v - u, v, v + u})
        even &= centre[step] == *centre || centre[step] == LightField::kClosed;
    if (even) return {*centre};

    std::array<Light, 4> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const int du = (corner & 1) != 0 ? u : -u;
        const int dv = (corner & 2) != 0 ? v : -v;
        const bool walled_off = centre[du] == LightField::kClosed && centre[dv] == LightField::kClosed;
        int sun = 0;
        int lamp = 0;
        int count = 0;
        for (const std::uint8_t cell :
             {*centre, centre[du], centre[dv], walled_off ? LightField::kClosed : centre[du + dv]}) {
            if (cell == LightField::kClosed) continue;
            sun += Light::unpack(cell).sun;
            lamp += Light::unpack(cell).lamp;
            ++count;
        }
        const auto rounded_mean = [count](int sum) { return (2 * sum + count) / (2 * count); };
        corners[corner] = {rounded_mean(sun), rounded_mean(lamp)};
    }
    return FaceLight::of(Light::unpack(*centre), corners);
}

bool is_uneven(const LightField& field, glm::ivec3 position, int axis) {
    return (field.uneven()[axis][position[axis]][position[v_axis(axis)]] >> position[u_axis(axis)] & 1) != 0;
}

// The light of a cube's face in the same place, taken at this face's corners.
FaceLight light_of_shape(const LightField& field, const ShapeQuad& quad, const Shape& shape) {
    const glm::ivec3 position = quad.position();
    const std::optional<Face> face = quad.normal(shape);
    if (!face) return {*field.cell(position)};
    const std::array<glm::vec3, 4> points = quad.corners(shape);
    const auto corner_in_cell = [&](int corner) { return glm::clamp(points[corner], 0.0F, 1.0F); };
    const int axis = axis_of(*face);
    // A roof shades its own cell, and a face that is nearer the next cell is lit from there.
    const bool outer =
        (points[0][axis] - 0.5F) * static_cast<float>(sign_of(*face)) >= 0 || *face == Face::top;
    const bool from_outside = outer && *field.cell(position + normal_of(*face)) != LightField::kClosed;
    const glm::ivec3 front = position + normal_of(*face) * int{from_outside};
    if (!is_uneven(field, position, axis)) return {*field.cell(front)};
    const FaceLight plane = light_of_face(field, front, *face);
    if (plane.grades == FaceLight::kEven) return plane;

    std::array<glm::vec2, 4> levels{};
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; ++corner)
        levels[corner] = glm::vec2(plane.at(corner).sun, plane.at(corner).lamp);
    std::array<Light, 4> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec3 place = corner_in_cell(corner);
        const glm::vec2 at_low_v = glm::mix(levels[0], levels[1], place[u_axis(axis)]);
        const glm::vec2 at_high_v = glm::mix(levels[2], levels[3], place[u_axis(axis)]);
        const glm::ivec2 mean(glm::mix(at_low_v, at_high_v, place[v_axis(axis)]) + 0.5F);
        corners[corner] = {mean.x, mean.y};
    }
    return FaceLight::of(Light::unpack(plane.front), corners);
}

}  // namespace

void light_cube_face(Quad& face, const Neighbourhood& chunks, const LightField& field) {
    const Chunk::Kind& kind = chunks.centre().kind(face.cell());
    const Chunk::Kind& above = chunks.kind(face.position() + normal_of(Face::top));
    const glm::ivec3 front = face.position() + normal_of(face.face());
    const bool lowered = kind.fluid == Fluid::water && face.face() != Face::bottom &&
                         above.fill != Fill::opaque && above.fluid != Fluid::water;
    if (lowered) {
        // A Quad stores the lowered flag and the grades in the same bits.
        QuadBits::set_light(face, {*field.cell(front)});
        QuadBits::lower(face);
    } else if (kind.fill == Fill::leaves) {
        QuadBits::set_light(face, {kLeafLight[*field.cell(front)]});
    } else {
        QuadBits::set_light(face, light_of_face(field, front, face.face()));
    }
}

void light_shapes(std::span<ShapeQuad> quads, const Chunk& chunk, const LightField& field) {
    for (ShapeQuad& quad : quads) {
        const Chunk::Kind& kind = chunk.kind(quad.cell());
        const bool flows = quad.kind() == ShapeQuad::Kind::fluid;
        if (flows && kind.fluid == Fluid::water) quad.lower();
        const FaceLight light = light_of_shape(field, quad, *kind.shape);
        const Light front = Light::unpack(light.front);
        const int emission = flows ? 0 : kind.shape->faces[quad.face_number()].emission;
        quad.set_light(emission > front.lamp ? FaceLight{Light{front.sun, emission}.packed()} : light);
    }
}

}  // namespace voxatlas::detail
