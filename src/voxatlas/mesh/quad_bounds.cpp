// Four quads at a time, in the compiler's generic vectors. A position is one word, with a byte for each axis.

#include "voxatlas/mesh/quad_bounds.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "voxatlas/mesh/detail/quad_bits.hpp"

namespace voxatlas {

void enclose_quads(std::span<const Quad> quads, Face face, Box& cells) {
    using Words = std::uint32_t __attribute__((vector_size(16)));
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using detail::QuadBits;
    constexpr std::size_t kAtOnce = 4;
    if (quads.empty() || cells.size() == glm::ivec3(kChunkSide)) return;

    const int u_shift = 8 * u_axis(axis_of(face));
    const int v_shift = 8 * v_axis(axis_of(face));
    Bytes lowest = ~Bytes{};
    Bytes highest{};
    const auto take = [&](const Quad* four) {
        Words halves[2];
        std::memcpy(halves, four, sizeof halves);
        const Words shape = __builtin_shufflevector(halves[0], halves[1], 0, 2, 4, 6);
        const Words size = shape & Words((shape & QuadBits::kGradedBit) == 0);
        const Words first = (shape & 0x1F) | (shape << 3 & 0x1F00) | (shape << 6 & 0x1F0000);
        const Words last = first + ((size >> QuadBits::kWidthShift & kLastInChunk) << u_shift) +
                           ((size >> QuadBits::kHeightShift & kLastInChunk) << v_shift);
        lowest = Bytes(first) < lowest ? Bytes(first) : lowest;
        highest = Bytes(last) > highest ? Bytes(last) : highest;
    };
    std::size_t done = 0;
    for (; done + kAtOnce <= quads.size(); done += kAtOnce) take(&quads[done]);
    std::array<Quad, kAtOnce> rest{};
    for (std::size_t i = 0; i < kAtOnce; ++i) rest[i] = quads[std::min(done + i, quads.size() - 1)];
    take(rest.data());

    for (std::size_t lane = 0; lane < kAtOnce; ++lane) {
        for (int axis = 0; axis < 3; ++axis) {
            cells.min[axis] = std::min<int>(cells.min[axis], lowest[4 * lane + axis]);
            cells.max[axis] = std::max<int>(cells.max[axis], highest[4 * lane + axis] + 1);
        }
    }
}

}  // namespace voxatlas
