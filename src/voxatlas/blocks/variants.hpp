#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace voxatlas {

/// A number from 0 up to `count` that depends only on a block's position in the world. It picks among a
/// model's weighted variants. `shaders/variants.glsl` is the same in GLSL.
[[nodiscard]] constexpr std::uint32_t pick_by_position(glm::ivec3 position, std::uint32_t count) {
    // The seed is linear in the position, so that a shader can step it across a merged quad.
    std::uint32_t seed = static_cast<std::uint32_t>(position.x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(position.y) * 0x85EBCA77U +
                         static_cast<std::uint32_t>(position.z) * 0xC2B2AE3DU;
    seed = (seed ^ seed >> 15) * 0x2C1B3C6DU;
    seed = (seed ^ seed >> 12) * 0x297A2D39U;
    return (seed >> 8) % count;
}

}  // namespace voxatlas
