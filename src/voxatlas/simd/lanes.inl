// Bit rows side by side in a vector register, written once for every width.
//
// Each instruction set's files include this inside their own unnamed namespace, after defining kLanes,
// and so get copies that are compiled for that set alone. Needs <array>, <cstring> and <utility>.

using Lanes = BitRow __attribute__((vector_size(kLanes * sizeof(BitRow))));
using LaneNumbers = std::make_integer_sequence<int, kLanes>;

/// A slice in registers.
inline constexpr int kVectors = 32 / kLanes;

[[gnu::always_inline]] inline Lanes load(const void* from) {
    Lanes value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

[[gnu::always_inline]] inline void store(void* to, Lanes value) { std::memcpy(to, &value, sizeof value); }

[[gnu::always_inline]] inline Lanes splat(BitRow row) { return Lanes{} + row; }

template <int... Lane>
constexpr Lanes lane_numbers(std::integer_sequence<int, Lane...> /*lanes*/) {
    return Lanes{Lane...};
}

/// Lanes `Start` and on of `low` followed by `high`.
template <int Start, int... Lane>
[[gnu::always_inline]] inline Lanes window(Lanes low, Lanes high,
                                           std::integer_sequence<int, Lane...> /*lanes*/) {
    return __builtin_shufflevector(low, high, (Start + Lane)...);
}

[[gnu::always_inline]] inline Lanes previous_rows(Lanes earlier, Lanes rows) {
    return window<kLanes - 1>(earlier, rows, LaneNumbers());
}

[[gnu::always_inline]] inline Lanes next_rows(Lanes rows, Lanes later) {
    return window<1>(rows, later, LaneNumbers());
}

/// Alternates the lanes of `a` and `b`, taking their lower (0) or upper (1) halves.
template <int Half, int... Lane>
[[gnu::always_inline]] inline Lanes zip(Lanes a, Lanes b, std::integer_sequence<int, Lane...> /*lanes*/) {
    return __builtin_shufflevector(a, b, (Half * kLanes / 2 + Lane / 2 + Lane % 2 * kLanes)...);
}

/// The bits whose number has `Span` clear: 0x55555555 for 1, 0x33333333 for 2, and so on.
template <int Span>
inline constexpr BitRow kLowerBits = 0xFFFFFFFFU / ((1U << Span) + 1);

/// One stage of the recursive bit-matrix transpose (Warren, Hacker's Delight, section 7-3), between
/// vectors `Distance` apart.
template <int Span, int Distance, int Count>
[[gnu::always_inline]] inline void swap_blocks(Lanes (&rows)[Count]) {
#pragma GCC unroll 32
    for (int i = 0; i < Count; ++i) {
        if ((i & Distance) != 0) continue;
        const Lanes moved = ((rows[i] >> Span) ^ rows[i + Distance]) & kLowerBits<Span>;
        rows[i + Distance] ^= moved;
        rows[i] ^= moved << Span;
    }
}

/// Exchanges layer number and bit number, which turns the x layout into the y layout and back.
[[maybe_unused]] inline void exchange_layers_and_bits(const BitVolume& in, BitVolume& out) {
    // Eight layers at a time fit in registers: first the three short stages, then the two long ones.
    for (int v = 0; v < 32; v += kLanes) {
        for (int first = 0; first < 32; first += 8) {
            Lanes rows[8];
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) rows[i] = load(&in[first + i][v]);
            swap_blocks<1, 1>(rows), swap_blocks<2, 2>(rows), swap_blocks<4, 4>(rows);
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) store(&out[first + i][v], rows[i]);
        }
        for (int first = 0; first < 8; ++first) {
            Lanes rows[4];
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) rows[i] = load(&out[first + 8 * i][v]);
            swap_blocks<8, 1>(rows), swap_blocks<16, 2>(rows);
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) store(&out[first + 8 * i][v], rows[i]);
        }
    }
}

/// Exchanges layer number and row number, which turns the z layout into the y layout and back.
[[maybe_unused]] inline void exchange_layers_and_rows(const BitVolume& in, BitVolume& out) {
    for (int layer = 0; layer < 32; layer += kLanes) {
        for (int v = 0; v < 32; v += kLanes) {
            // Zipping row i with row i + kLanes / 2, log2(kLanes) times over, transposes a square of words.
            Lanes rows[kLanes];
#pragma GCC unroll 16
            for (int i = 0; i < kLanes; ++i) rows[i] = load(&in[layer + i][v]);
#pragma GCC unroll 4
            for (int round = 1; round < kLanes; round *= 2) {
                Lanes zipped[kLanes];
#pragma GCC unroll 8
                for (int i = 0; i < kLanes / 2; ++i) {
                    zipped[2 * i] = zip<0>(rows[i], rows[i + kLanes / 2], LaneNumbers());
                    zipped[2 * i + 1] = zip<1>(rows[i], rows[i + kLanes / 2], LaneNumbers());
                }
#pragma GCC unroll 16
                for (int i = 0; i < kLanes; ++i) rows[i] = zipped[i];
            }
#pragma GCC unroll 16
            for (int i = 0; i < kLanes; ++i) store(&out[v + i][layer], rows[i]);
        }
    }
}

[[maybe_unused]] inline void copy_from_y(CellMask& mask) {
    exchange_layers_and_bits(mask[1], mask[0]);
    exchange_layers_and_rows(mask[1], mask[2]);
}
