#include "voxatlas/mesh/detail/face_lighting.hpp"

#include <bit>

#include "voxatlas/mesh/detail/quad_bits.hpp"

namespace voxatlas::detail {
namespace {

/// A lane for each corner of a face.
using CornerInts = int __attribute__((vector_size(16)));
using CornerFloats = float __attribute__((vector_size(16)));

struct CornerLight {
    CornerInts sun;
    CornerInts lamp;
};

// The mean of the open cells round each corner, numbered as in kPlaneCorners.
CornerLight light_round(const std::uint8_t* centre, int axis) {
    const int u = LightField::offset_of(unit_step(u_axis(axis)));
    const int v = LightField::offset_of(unit_step(v_axis(axis)));
    const CornerInts along_u{centre[-u], centre[u], centre[-u], centre[u]};
    const CornerInts along_v{centre[-v], centre[-v], centre[v], centre[v]};
    const CornerInts diagonal{centre[-v - u], centre[-v + u], centre[v - u], centre[v + u]};
    // A comparison gives -1 where it holds.
    const CornerInts open_u = along_u != LightField::kClosed;
    const CornerInts open_v = along_v != LightField::kClosed;
    const CornerInts open_diagonal = (diagonal != LightField::kClosed) & (open_u | open_v);
    const CornerInts count = 1 - open_u - open_v - open_diagonal;

    // The mean is within a level of the centre's, and is rounded half up.
    const auto mean = [&](auto level_of) {
        const CornerInts own = level_of(CornerInts{} + *centre);
        const CornerInts excess = ((level_of(along_u) - own) & open_u) +
                                  ((level_of(along_v) - own) & open_v) +
                                  ((level_of(diagonal) - own) & open_diagonal);
        return own - (2 * excess >= count) + (2 * excess < -count);
    };
    return {mean([](CornerInts cells) { return kFullLight - (cells >> Light::kLevelBits); }),
            mean([](CornerInts cells) { return cells & Light::kLevelMask; })};
}

FaceLight face_light_of(std::uint8_t front, const CornerLight& corners) {
    const auto steps = [](CornerInts levels, int own) { return (levels < own) - (levels > own); };
    const Light own = Light::unpack(front);
    const CornerInts digits =
        steps(corners.sun, own.sun) + steps(corners.lamp, own.lamp) * FaceLight::kLampPlace;
    const int from_even = digits[0] + 3 * digits[1] + 9 * digits[2] + 27 * digits[3];
    return {front, static_cast<std::uint16_t>(FaceLight::kEven + from_even)};
}

// From the corners of a cell's side to those of a face on it.
CornerInts interpolate(CornerInts whole_levels, const CornerPlaces& places) {
    const auto levels = __builtin_convertvector(whole_levels, CornerFloats);
    const auto u = std::bit_cast<CornerFloats>(places.u);
    const auto v = std::bit_cast<CornerFloats>(places.v);
    const CornerFloats at_low_v = levels[0] * (1 - u) + levels[1] * u;
    const CornerFloats at_high_v = levels[2] * (1 - u) + levels[3] * u;
    return __builtin_convertvector(at_low_v * (1 - v) + at_high_v * v + 0.5F, CornerInts);
}

bool is_uneven(const LightField& field, glm::ivec3 position, int axis) {
    return (field.uneven()[axis][position[axis]][position[v_axis(axis)]] >> position[u_axis(axis)] & 1) != 0;
}

// The light of a cube's face in the same place, taken at this face's corners. `depth` is along its axis.
FaceLight light_of_plane(const LightField& field, glm::ivec3 position, Face face, float depth,
                         const CornerPlaces& places) {
    const std::uint8_t* own = field.cell(position);
    const std::uint8_t* beside = own + LightField::offset_of(normal_of(face));
    // A roof shades its own cell, and a face that is nearer the next cell is lit from there.
    const bool outer = (depth - 0.5F) * static_cast<float>(sign_of(face)) >= 0 || face == Face::top;
    const std::uint8_t* front = outer && *beside != LightField::kClosed ? beside : own;
    if (!is_uneven(field, position, axis_of(face))) return {*front};
    const auto [sun, lamp] = light_round(front, axis_of(face));
    return face_light_of(*front, {interpolate(sun, places), interpolate(lamp, places)});
}

FaceLight light_of_fluid(const LightField& field, const ShapeQuad& quad, const Shape& shape) {
    const std::array<glm::vec3, 4> corners = quad.corners(shape);
    return light_of_plane(field, quad.position(), quad.side(), corners[0][axis_of(quad.side())],
                          CornerPlaces::of(corners, quad.side()));
}

FaceLight light_of_model(const LightField& field, glm::ivec3 position, const ShapeFace& face) {
    const FaceLight light = face.normal ? light_of_plane(field, position, *face.normal,
                                                         face.corners[0][axis_of(*face.normal)], face.places)
                                        : FaceLight{*field.cell(position)};
    const Light front = Light::unpack(light.front);
    return face.emission > front.lamp ? FaceLight{Light{front.sun, face.emission}.packed()} : light;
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
        const std::uint8_t* cell = field.cell(front);
        QuadBits::set_light(face, face_light_of(*cell, light_round(cell, axis_of(face.face()))));
    }
}

void light_shapes(std::span<ShapeQuad> quads, const Chunk& chunk, const LightField& field) {
    for (ShapeQuad& quad : quads) {
        const Chunk::Kind& kind = chunk.kind(quad.cell());
        if (quad.kind() == ShapeQuad::Kind::fluid) {
            if (kind.fluid == Fluid::water) quad.lower();
            quad.set_light(light_of_fluid(field, quad, *kind.shape));
        } else {
            quad.set_light(light_of_model(field, quad.position(), kind.shape->faces[quad.face_number()]));
        }
    }
}

}  // namespace voxatlas::detail
