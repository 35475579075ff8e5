#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <glm/vec3.hpp>
#include <type_traits>

namespace voxatlas {

/// A view of your own 3D array of block ids, of any integer type and in any order. It copies nothing, so the
/// array must outlive it. An id below 0 or past 65,535 is an Error where it is read.
///
///     std::uint8_t ids[64][48][40];  // [x][y][z]
///     const Volume volume(&ids[0][0][0], {64, 48, 40}, {48 * 40, 40, 1});
struct Volume {
    /// How many ids lie between one voxel and the next along x, y and z. They may be 0 or negative.
    using Strides = std::array<std::ptrdiff_t, 3>;

    const void* ids = nullptr;  ///< That of voxel (0, 0, 0).
    glm::ivec3 size{0};
    Strides strides{};
    int id_bytes = 2;  ///< 1, 2, 4 or 8.
    bool is_signed = false;

    Volume() = default;

    template <std::integral Id>
    Volume(const Id* first, glm::ivec3 extent, const Strides& steps)
        : ids(first), size(extent), strides(steps), id_bytes(sizeof(Id)), is_signed(std::is_signed_v<Id>) {}

    /// With no gaps: x runs fastest, then y, then z.
    template <std::integral Id>
    Volume(const Id* first, glm::ivec3 extent)
        : Volume(first, extent, {1, extent.x, std::ptrdiff_t{extent.x} * extent.y}) {}
};

}  // namespace voxatlas
