#include "voxatlas/mesh/detail/face_splitter.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/world/coordinates.hpp"

namespace voxatlas::detail {
namespace {

// Most quads are small. Writing a fixed number of faces for one spares a loop whose end the CPU cannot
// predict.
constexpr int kFewFaces = 8;

/// What to add to the bits of a quad's first face to make each of its faces.
struct alignas(64) FaceSteps : std::array<std::uint64_t, kFewFaces> {};

/// By the quad's axis, and its width less one. The last serves for any wider one.
constexpr auto kFaceSteps = [] {
    std::array<std::array<FaceSteps, kFewFaces>, 3> steps{};
    for (int axis = 0; axis < 3; ++axis) {
        for (int width = 1; width <= kFewFaces; ++width) {
            for (int face = 0; face < kFewFaces; ++face) {
                steps[axis][width - 1][face] =
                    face % width << cell_shift(u_axis(axis)) | face / width << cell_shift(v_axis(axis));
            }
        }
    }
    return steps;
}();

void write_few(Quad first, const FaceSteps& steps, Quad* out) {
    using TwoQuads = std::uint64_t __attribute__((vector_size(16)));
    const TwoQuads both = TwoQuads{} + std::bit_cast<std::uint64_t>(first);
#pragma GCC unroll 4
    for (int face = 0; face < kFewFaces; face += 2) {
        const TwoQuads faces = both + TwoQuads{steps[face], steps[face + 1]};
        std::memcpy(static_cast<void*>(out + face), &faces, sizeof faces);
    }
}

void write_many(Quad first, int width, int height, Quad* out) {
    const int axis = axis_of(first.face());
    for (int v = 0; v < height; ++v) {
        const Quad row = QuadBits::moved(first, v << cell_shift(v_axis(axis)));
        for (int u = 0; u < width; u += kFewFaces)
            write_few(QuadBits::moved(row, u << cell_shift(u_axis(axis))), kFaceSteps[axis].back(), out + u);
        out += width;
    }
}

}  // namespace

std::span<const Quad> split_into_faces(std::span<const Quad> quads, std::vector<Quad>& room) {
    constexpr std::size_t kMostWritten = kChunkSide * kChunkSide + kFewFaces;
    std::span<Quad> faces = room;
    std::size_t count = 0;
    for (const Quad quad : quads) {
        if (faces.size() < count + kMostWritten) [[unlikely]] {
            room.resize(2 * (count + kMostWritten));
            faces = room;
        }
        Quad* out = &faces[count];
        const int area = quad.width() * quad.height();
        const Quad first = quad.face_at(0, 0);
        if (area <= kFewFaces) [[likely]] {
            write_few(first, kFaceSteps[axis_of(quad.face())][quad.width() - 1], out);
        } else {
            write_many(first, quad.width(), quad.height(), out);
        }
        count += area;
    }
    return faces.first(count);
}

}  // namespace voxatlas::detail
