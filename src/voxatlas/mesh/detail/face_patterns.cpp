#include "voxatlas/mesh/detail/face_patterns.hpp"

#include "voxatlas/mesh/quad.hpp"

namespace voxatlas::detail {
namespace {

FacePattern make_pattern(Face face, int quarter_turns) {
    FacePattern pattern{};
    const int axis = axis_of(face);
    std::array<int, 4> plane_corners{};
    for (int vertex = 0; vertex < 4; ++vertex) {
        // Turning a tile moves the vertices round the face, so that UVs stay in corner order.
        plane_corners[vertex] = kPlaneCorners[index_of(face)][(vertex + quarter_turns) % 4];
        pattern.corners[3 * vertex + axis] = sign_of(face) > 0 ? 1 : 0;
        pattern.corners[3 * vertex + u_axis(axis)] = static_cast<float>(plane_corners[vertex] & 1);
        pattern.corners[3 * vertex + v_axis(axis)] = static_cast<float>(plane_corners[vertex] >> 1);
        pattern.normals[3 * vertex + axis] = static_cast<float>(sign_of(face));
    }
    for (int bits = 0; bits < 256; ++bits) {
        const auto level = [&](int vertex) { return bits >> 2 * plane_corners[vertex] & 3; };
        // Cut along the lighter diagonal, or a dark corner smears across the face.
        pattern.occlusion[bits] = {.first_two = static_cast<std::uint8_t>(level(0) | level(1) << 2),
                                   .last_two = static_cast<std::uint8_t>(level(2) | level(3) << 2),
                                   .cut = level(0) + level(2) > level(1) + level(3)};
    }
    return pattern;
}

}  // namespace

const FacePattern& face_pattern(Face face, int quarter_turns) {
    static const auto kPatterns = [] {
        std::array<std::array<FacePattern, 4>, 6> patterns{};
        for (const Face side : kFaces) {
            for (int turns = 0; turns < 4; ++turns)
                patterns[index_of(side)][turns] = make_pattern(side, turns);
        }
        return patterns;
    }();
    return kPatterns[index_of(face)][quarter_turns & 3];
}

}  // namespace voxatlas::detail
