#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "voxatlas/mesh/shape_quad.hpp"
#include "voxatlas/world/light.hpp"

namespace voxatlas::detail {

/// For each packed Light, the one that a face in front of it shows.
using ShownLight = std::array<std::uint8_t, 256>;

constexpr ShownLight with_sun_in_steps_of(int step) {
    ShownLight shown{};
    for (int bits = 0; bits < 256; ++bits) {
        const Light light = Light::unpack(static_cast<std::uint8_t>(bits));
        shown[bits] = Light{(light.sun + step - 1) / step * step, light.lamp}.packed();
    }
    return shown;
}

inline constexpr ShownLight kExactLight = with_sun_in_steps_of(1);
/// Most leaf faces are inner ones. Light for each corner would split nearly every merged quad, and the holes
/// in the texture would hide the difference. So leaves get flat light, with the sun in coarse steps.
inline constexpr int kLeafSunStep = 3;
inline constexpr ShownLight kLeafLight = with_sun_in_steps_of(kLeafSunStep);

/// Gives one face of a cube its light, and water its lowered surface. It is the definition that the greedy
/// mesher must match.
void light_cube_face(Quad& face, const Neighbourhood& chunks, const LightField& field);

/// The same for the faces of shapes.
void light_shapes(std::span<ShapeQuad> quads, const Chunk& chunk, const LightField& field);

}  // namespace voxatlas::detail
