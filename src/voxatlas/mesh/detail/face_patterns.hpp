#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas::detail {

/// What is alike in the vertices of all faces of cubes that look one way and have one turn of their tile.
struct FacePattern {
    /// The occlusion of a face in the order of its vertices.
    struct Occlusion {
        std::uint8_t first_two;  ///< Two bits for each.
        std::uint8_t last_two;
        std::uint8_t cut;  ///< The vertex, 0 or 1, from which the face is cut into triangles.
    };

    alignas(16) std::array<float, 12> corners;  ///< From the cell's lowest corner.
    std::array<float, 12> normals;
    std::array<Occlusion, 256> occlusion;  ///< By Quad::occlusion().
};

[[nodiscard]] const FacePattern& face_pattern(Face face, int quarter_turns);

}  // namespace voxatlas::detail
