#include "voxatlas/mesh/quad_partition.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

#include "voxatlas/world/coordinates.hpp"

namespace voxatlas::test {
namespace {

std::vector<Quad> random_strips(std::mt19937& random, Face face) {
    std::vector<Quad> quads(random() % 200);
    for (Quad& quad : quads) {
        const auto cell = static_cast<int>(random() % kChunkCells);
        const glm::ivec3 room = kChunkSide - position_of(cell);
        const int width = std::min<int>(1 + random() % 4, room[u_axis(axis_of(face))]);
        const int height =
            std::min<int>(random() % 50 == 0 ? 9 : 1 + random() % 3, room[v_axis(axis_of(face))]);
        quad = Quad(cell, width, height, face, static_cast<BlockId>(random()), 0);
    }
    return quads;
}

bool all_set_in_front(const Quad& quad, const BitVolume& mask, bool whole) {
    const int axis = axis_of(quad.face());
    for (int v = 0; v < (whole ? quad.height() : 1); ++v) {
        for (int u = 0; u < (whole ? quad.width() : 1); ++u) {
            const glm::ivec3 front = quad.face_at(u, v).position() + normal_of(quad.face());
            if ((mask[front[axis]][front[v_axis(axis)]] >> front[u_axis(axis)] & 1) == 0) return false;
        }
    }
    return true;
}

TEST(QuadPartition, EveryIsaGivesTheSameOrderAndTheRightAnswers) {
    std::mt19937 random(1);
    BitVolume mask;
    // Mostly set, or hardly any wide quad would have all its cells.
    const auto dense_row = [&] {
        BitRow row = 0;
        for (int draw = 0; draw < 3; ++draw) row |= random();
        return row;
    };
    for (BitSlice& layer : mask) std::ranges::generate(layer, dense_row);
    for (int trial = 0; trial < 240; ++trial) {
        const Face face = kFaces[trial % 6];
        const int shift = cell_shift(axis_of(face));
        const FrontTest front{.layers = mask.data(),
                              .axis = axis_of(face),
                              .step = sign_of(face) * (1 << shift),
                              .edge_bits = kLastInChunk << shift,
                              .edge = (sign_of(face) > 0 ? kLastInChunk : 0) << shift,
                              .whole = trial / 6 % 2 == 0,
                              .first_if_set = trial / 12 % 2 == 0};
        const std::vector<Quad> quads = random_strips(random, face);
        std::vector<Quad> expected;
        for (const Isa isa : kIsas) {
            if (!is_supported(isa)) continue;
            std::vector<Quad> sorted(quads.size());
            std::vector<Quad> undecided;
            QuadEnds ends{sorted.data(), sorted.data() + sorted.size()};
            partition_quads(quads, front, ends, undecided, isa);
            ASSERT_EQ(ends.back - ends.front, std::ssize(undecided));
            std::ranges::copy(undecided, ends.front);
            for (const Quad& quad : sorted) {
                if (&quad >= ends.front && &quad < ends.back) continue;
                ASSERT_EQ(all_set_in_front(quad, mask, front.whole) == front.first_if_set,
                          &quad < ends.front);
            }
            ASSERT_TRUE(std::ranges::is_permutation(sorted, quads));
            if (isa == Isa::portable) expected = sorted;
            ASSERT_EQ(sorted, expected) << name_of(isa);
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
