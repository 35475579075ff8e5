#include "voxatlas/mesh/quad_partition.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "voxatlas/world/coordinates.hpp"

#if defined(__x86_64__)
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/simd/x86.hpp"
#endif

namespace voxatlas {
namespace {

constexpr int kMostTestedRows = 3;

bool front_is_set(Quad quad, const FrontTest& test) {
    const auto along = [cell = quad.cell() + test.step](int axis) {
        return cell >> cell_shift(axis) & kLastInChunk;
    };
    const BitRow* rows = &test.layers[along(test.axis)][along(v_axis(test.axis))];
    const int first = along(u_axis(test.axis));
    if (!test.whole) return (rows[0] >> first & 1) != 0;
    const int last = quad.height() - 1;
    const BitRow in_all_rows = rows[0] & rows[last / 2] & rows[last];
    return ~in_all_rows >> first << (kChunkSide - quad.width()) == 0;
}

void partition_portable(std::span<const Quad> quads, const FrontTest test, QuadEnds& ends,
                        std::vector<Quad>& undecided) {
    QuadEnds room = ends;
    for (const Quad quad : quads) {
        if ((quad.cell() & test.edge_bits) == test.edge || (test.whole && quad.height() > kMostTestedRows)) {
            undecided.push_back(quad);
        } else {
            room.add(quad, front_is_set(quad, test) == test.first_if_set);
        }
    }
    ends = room;
}

#if defined(__x86_64__)
using EightWords = std::uint32_t __attribute__((vector_size(32)));

/// For each set of four quads that are first: the order of their words that puts those at the low end, and
/// the others at the high end in reverse (as in Bramas, "A Novel Hybrid Quicksort Algorithm", 2017).
constexpr auto kPartitionOrders = [] {
    std::array<std::array<std::uint32_t, 8>, 16> orders{};
    for (std::uint32_t firsts = 0; firsts < 16; ++firsts) {
        std::size_t front = 0;
        std::size_t back = 4;
        for (std::uint32_t quad = 0; quad < 4; ++quad) {
            const std::size_t place = (firsts >> quad & 1) != 0 ? front++ : --back;
            orders[firsts][2 * place] = 2 * quad;
            orders[firsts][2 * place + 1] = 2 * quad + 1;
        }
    }
    return orders;
}();

[[gnu::target("avx2,popcnt")]] inline void add_four(EightWords quads, unsigned firsts, QuadEnds& room) {
    __m256i order;
    std::memcpy(&order, kPartitionOrders[firsts].data(), sizeof order);
    const __m256i sorted = _mm256_permutevar8x32_epi32(__m256i(quads), order);
    std::memcpy(static_cast<void*>(room.front), &sorted, sizeof sorted);
    std::memcpy(static_cast<void*>(room.back - 4), &sorted, sizeof sorted);
    const int count = __builtin_popcount(firsts);
    room.front += count;
    room.back -= 4 - count;
}

[[gnu::target("avx2")]] inline EightWords gather_rows(const BitSlice* layers, EightWords rows) {
    return EightWords(_mm256_i32gather_epi32(reinterpret_cast<const int*>(layers), __m256i(rows), 4));
}

[[gnu::target("avx2,popcnt")]] void partition_avx2(std::span<const Quad> quads, const FrontTest test,
                                                   QuadEnds& ends, std::vector<Quad>& undecided) {
    constexpr std::size_t kAtOnce = 8;
    const int layer_shift = cell_shift(test.axis);
    const int row_shift = cell_shift(v_axis(test.axis));
    const int bit_shift = cell_shift(u_axis(test.axis));
    const unsigned inversion = test.first_if_set ? 0 : 255;
    QuadEnds room = ends;
    // The stores at the two ends must not overlap, so the last quads go one by one.
    for (; quads.size() >= kAtOnce + 4; quads = quads.subspan(kAtOnce)) {
        EightWords low;
        EightWords high;
        std::memcpy(&low, &quads[0], sizeof low);
        std::memcpy(&high, &quads[4], sizeof high);
        const EightWords shapes = __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
        const EightWords sizes = shapes & EightWords((shapes & detail::QuadBits::kGradedBit) == 0);
        const EightWords last_rows = sizes >> detail::QuadBits::kHeightShift & kLastInChunk;
        auto unclear = (shapes & unsigned(test.edge_bits)) == unsigned(test.edge);
        if (test.whole) unclear |= last_rows >= kMostTestedRows;
        if (_mm256_movemask_ps(__m256(unclear)) != 0) {
            ends = room;
            partition_portable(quads.first(kAtOnce), test, ends, undecided);
            room = ends;
            continue;
        }

        const EightWords cells = shapes + unsigned(test.step);
        const EightWords rows =
            (cells >> layer_shift & kLastInChunk) << 5 | (cells >> row_shift & kLastInChunk);
        EightWords bits = gather_rows(test.layers, rows);
        EightWords past_quad = EightWords{} + kLastInChunk;
        if (test.whole) {
            bits &=
                gather_rows(test.layers, rows + last_rows / 2) & gather_rows(test.layers, rows + last_rows);
            past_quad -= sizes >> detail::QuadBits::kWidthShift & kLastInChunk;
        }
        const EightWords clear = ~bits >> (cells >> bit_shift & kLastInChunk) << past_quad;
        const unsigned firsts = _mm256_movemask_ps(__m256(clear == 0)) ^ inversion;
        add_four(low, firsts & 15, room);
        add_four(high, firsts >> 4, room);
    }
    ends = room;
    partition_portable(quads, test, ends, undecided);
}
#endif

}  // namespace

void partition_quads(std::span<const Quad> quads, const FrontTest& test, QuadEnds& ends,
                     std::vector<Quad>& undecided, [[maybe_unused]] Isa isa) {
#if defined(__x86_64__)
    if (isa != Isa::portable) return partition_avx2(quads, test, ends, undecided);
#endif
    partition_portable(quads, test, ends, undecided);
}

}  // namespace voxatlas
