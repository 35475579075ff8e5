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

using WordOrders = std::array<std::array<std::uint32_t, 8>, 16>;

/// For each choice among four quads, the order of their words that packs the chosen ones at the low end, or
/// at the high end in reverse (as in Bramas, "A Novel Hybrid Quicksort Algorithm", 2017).
constexpr WordOrders packing_orders(bool at_high_end) {
    WordOrders orders{};
    for (std::uint32_t chosen = 0; chosen < 16; ++chosen) {
        std::size_t count = 0;
        for (std::uint32_t quad = 0; quad < 4; ++quad) {
            if ((chosen >> quad & 1) == 0) continue;
            const std::size_t place = at_high_end ? 3 - count : count;
            orders[chosen][2 * place] = 2 * quad;
            orders[chosen][2 * place + 1] = 2 * quad + 1;
            ++count;
        }
    }
    return orders;
}
alignas(32) constexpr WordOrders kFrontOrders = packing_orders(false);
alignas(32) constexpr WordOrders kBackOrders = packing_orders(true);

[[gnu::target("avx2")]] inline EightWords load_eight(const void* from) {
    EightWords words;
    std::memcpy(&words, from, sizeof words);
    return words;
}

[[gnu::target("avx2")]] inline void store_in_order(void* to, EightWords words, EightWords order) {
    const __m256i sorted = _mm256_permutevar8x32_epi32(__m256i(words), __m256i(order));
    std::memcpy(to, &sorted, sizeof sorted);
}

[[gnu::target("avx2")]] inline EightWords gather_rows(const BitSlice* layers, EightWords rows) {
    return EightWords(_mm256_i32gather_epi32(reinterpret_cast<const int*>(layers), __m256i(rows), 4));
}

/// A bit for each of up to 64 quads.
struct Answers {
    std::uint64_t set = 0;
    std::uint64_t undecided = 0;
};

/// `quads` are a multiple of 8.
[[gnu::target("avx2")]] inline Answers answers_for(std::span<const Quad> quads, const FrontTest& test) {
    const int layer_shift = cell_shift(test.axis);
    const int row_shift = cell_shift(v_axis(test.axis));
    const int bit_shift = cell_shift(u_axis(test.axis));
    Answers answers;
    for (std::size_t first = 0; first < quads.size(); first += 8) {
        const EightWords shapes = __builtin_shufflevector(
            load_eight(&quads[first]), load_eight(&quads[first + 4]), 0, 2, 4, 6, 8, 10, 12, 14);
        const auto at_edge = EightWords((shapes & unsigned(test.edge_bits)) == unsigned(test.edge));
        const EightWords cells = shapes + unsigned(test.step);
        const EightWords rows =
            (cells >> layer_shift & kLastInChunk) << 5 | (cells >> row_shift & kLastInChunk);
        EightWords bits = gather_rows(test.layers, rows);
        EightWords past_quad = EightWords{} + kLastInChunk;
        EightWords undecided = at_edge;
        if (test.whole) {
            const EightWords sizes = shapes & EightWords((shapes & detail::QuadBits::kGradedBit) == 0);
            const EightWords last_rows = sizes >> detail::QuadBits::kHeightShift & kLastInChunk & ~at_edge;
            bits &=
                gather_rows(test.layers, rows + last_rows / 2) & gather_rows(test.layers, rows + last_rows);
            past_quad -= sizes >> detail::QuadBits::kWidthShift & kLastInChunk;
            undecided |= EightWords(last_rows >= kMostTestedRows);
        }
        const EightWords clear = ~bits >> (cells >> bit_shift & kLastInChunk) << past_quad;
        answers.set |= static_cast<std::uint64_t>(_mm256_movemask_ps(__m256(clear == 0))) << first;
        answers.undecided |= static_cast<std::uint64_t>(_mm256_movemask_ps(__m256(undecided))) << first;
    }
    return answers;
}

// A batch is tested before any of it is stored, so that no gather waits to learn where a store goes.
[[gnu::target("avx2,bmi,popcnt")]] void partition_avx2(std::span<const Quad> quads, const FrontTest test,
                                                       QuadEnds& ends, std::vector<Quad>& undecided) {
    QuadEnds room = ends;
    // The stores at the two ends must not overlap, so the last quads go one by one.
    while (quads.size() >= 8 + 4) {
        const std::span batch = quads.first(std::min<std::size_t>((quads.size() - 4) / 8 * 8, 64));
        quads = quads.subspan(batch.size());
        const Answers answers = answers_for(batch, test);
        std::uint64_t firsts = (test.first_if_set ? answers.set : ~answers.set) & ~answers.undecided;
        std::uint64_t lasts = ~(firsts | answers.undecided);
        for (std::size_t first = 0; first < batch.size(); first += 4) {
            const EightWords four = load_eight(&batch[first]);
            store_in_order(room.front, four, load_eight(&kFrontOrders[firsts & 15]));
            store_in_order(room.back - 4, four, load_eight(&kBackOrders[lasts & 15]));
            room.front += __builtin_popcountll(firsts & 15);
            room.back -= __builtin_popcountll(lasts & 15);
            firsts >>= 4;
            lasts >>= 4;
        }
        for (std::uint64_t rest = answers.undecided; rest != 0; rest &= rest - 1)
            undecided.push_back(batch[std::countr_zero(rest)]);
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
