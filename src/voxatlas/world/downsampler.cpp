#include "voxatlas/world/downsampler.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

namespace voxatlas {
namespace {

using Top = Downsampler::Top;
using BlockLayer = std::array<BlockId, std::tuple_size_v<Downsampler::Layer>>;

// A Top holds its block in the low 16 bits, then its height, then this.
constexpr int kTopHeightShift = 16;
constexpr Top kTopIsWater = 1 << 24;
constexpr int kTallestCell = 1 << kTallestCellBits;

// Past any height, if it is water.
constexpr int ground_height(Top top) { return static_cast<int>(top >> kTopHeightShift); }

void stack_layers(const Downsampler::Layer& upper, int lower_height, Downsampler::Layer& lower) {
    const Top lift = lower_height << kTopHeightShift;
    for (std::size_t place = 0; place < lower.size(); ++place) {
        const Top under = lower[place];
        lower[place] = upper[place] != 0 ? upper[place] + lift : under;
    }
}

void append_run(std::vector<CoarseLevels::Run>& runs, BlockId block, int length) {
    while (length > 0) {
        if (runs.empty() || runs.back().block != block || runs.back().length == UINT16_MAX)
            runs.push_back({block, 0});
        const int added = std::min(length, UINT16_MAX - runs.back().length);
        runs.back().length += added;
        length -= added;
    }
}

/// A lane for each of eight cells.
using EightCells = std::int16_t __attribute__((vector_size(16)));
constexpr int kCellsAtOnce = sizeof(EightCells) / sizeof(BlockId);

// Does for eight cells what majority_block() does for one, and has no branch to mispredict.
template <std::size_t Samples>
EightCells majority_blocks(const std::array<EightCells, Samples>& samples) {
    EightCells winner{};
    EightCells most{};
    EightCells filled{};
    // A comparison gives -1 where it holds. The first sample of each block gets all its votes.
#pragma GCC unroll 16
    for (std::size_t sample = 0; sample < Samples; ++sample) {
        const EightCells is_filled = samples[sample] != static_cast<std::int16_t>(kAir);
        EightCells votes = EightCells{} + 1;
#pragma GCC unroll 16
        for (std::size_t later = sample + 1; later < Samples; ++later)
            votes -= samples[later] == samples[sample];
        const EightCells wins = (votes > most) & is_filled;
        winner = (samples[sample] & wins) | (winner & ~wins);
        most = (votes & wins) | (most & ~wins);
        filled -= is_filled;
    }
    return winner & (filled >= static_cast<std::int16_t>(Samples / 4));
}

// Those of the cells from number `first` on. Lanes past the layer's last cell repeat its cells.
template <int Level, int... Lane>
EightCells blocks_of_cells(const BlockLayer& layer, int first,
                           std::integer_sequence<int, Lane...> /*lanes*/) {
    constexpr int kCellsAcross = kChunkSide >> Level;
    constexpr int kSpacing = sample_spacing(Level);
    constexpr int kAcross = (1 << Level) / kSpacing;
    constexpr auto kPlaceOf = [](int cell) {
        return (cell / kCellsAcross % kCellsAcross * kChunkSide + cell % kCellsAcross) << Level;
    };
    std::array<EightCells, std::size_t{kAcross} * kAcross> samples;
#pragma GCC unroll 16
    for (int sample = 0; sample < kAcross * kAcross; ++sample) {
        const int in_cell =
            (sample / kAcross * kChunkSide + sample % kAcross) * kSpacing + (kChunkSide + 1) * (kSpacing / 2);
        const BlockId* blocks = &layer[kPlaceOf(first) + in_cell];
        samples[sample] = EightCells{static_cast<std::int16_t>(blocks[kPlaceOf(Lane)])...};
    }
    return majority_blocks(samples);
}

template <std::size_t Count>
void append_runs(std::vector<CoarseLevels::Run>& runs, std::span<const BlockId, Count> cells) {
    std::array<std::uint16_t, Count + 1> starts;
    starts[0] = 0;
    std::size_t count = 1;
    // Each cell is written as the start of a run, and stays if it is one.
    for (std::size_t cell = 1; cell < Count; ++cell) {
        starts[count] = static_cast<std::uint16_t>(cell);
        count += std::size_t{cells[cell] != cells[cell - 1]};
    }
    starts[count] = Count;
    append_run(runs, cells[0], starts[1]);
    for (std::size_t run = 1; run < count; ++run)
        runs.push_back({cells[starts[run]], static_cast<std::uint16_t>(starts[run + 1] - starts[run])});
}

template <int Level>
void append_layer(const BlockLayer& layer, CoarseLevels& result) {
    constexpr int kCells = (kChunkSide >> Level) * (kChunkSide >> Level);
    std::vector<CoarseLevels::Run>& runs = result.levels[Level - 1].cells;
    if (std::memcmp(&layer[0], &layer[1], sizeof layer - sizeof(BlockId)) == 0)
        return append_run(runs, layer[0], kCells);
    std::array<BlockId, std::max(kCells, kCellsAtOnce)> cells;
    for (int first = 0; first < kCells; first += kCellsAtOnce) {
        const EightCells blocks =
            blocks_of_cells<Level>(layer, first, std::make_integer_sequence<int, kCellsAtOnce>());
        std::memcpy(&cells[first], &blocks, sizeof blocks);
    }
    append_runs(runs, std::span(std::as_const(cells)).template first<kCells>());
}

template <int... Levels>
void append_to_levels(int height_bits, const BlockLayer& layer, CoarseLevels& result,
                      std::integer_sequence<int, Levels...> /*from_0*/) {
    ((cell_bits(Levels + 1).y == height_bits ? append_layer<Levels + 1>(layer, result) : void()), ...);
}

}  // namespace

Top Downsampler::top_of(BlockId block, Bulk bulk) {
    if (bulk == Bulk::slight) return 0;
    return block | 1U << kTopHeightShift | (bulk == Bulk::water ? kTopIsWater : 0);
}

void Downsampler::add_layers(int height, const std::function<void(int y, Layer& layer)>& fill) {
    // As in a binary counter, two stacks of one height make one of the next.
    std::array<Layer, kTallestCellBits + 1> stacks;
    int count = 0;
    for (int y = 0; y < height; ++y) {
        fill(y, stacks[count++]);
        for (int bits = 1; bits <= kTallestCellBits && (y + 1) % (1 << bits) == 0; ++bits) {
            --count;
            stack_layers(stacks[count], 1 << (bits - 1), stacks[count - 1]);
            add_cells(bits, stacks[count - 1]);
        }
        if ((y + 1) % kTallestCell == 0) count = 0;
    }
}

void Downsampler::add_uniform(int height, BlockId block, Bulk bulk) {
    if (height == 0) return;
    const Top top = top_of(block, bulk);
    Layer tops;
    for (int bits = 1; bits <= kTallestCellBits; ++bits) {
        tops.fill(top == 0 ? 0 : top + (((1 << bits) - 1) << kTopHeightShift));
        add_cells(bits, tops);
    }
    // The layer that now waits stands for the last, and these for all the others.
    for (int level = has_level_1_ ? 1 : 2; level <= CoarseLevels::kLevels; ++level) {
        const int across = kChunkSide >> level;
        const int layers = (height >> cell_bits(level).y) - 1;
        append_run(result_.levels[level - 1].cells, static_cast<BlockId>(top), layers * across * across);
    }
}

void Downsampler::add_cells(int height_bits, const Layer& tops) {
    if (height_bits == 1 && !has_level_1_) return;
    const int height = 1 << height_bits;
    Layer& waiting = waiting_[height_bits - 1];
    BlockLayer finished;
    for (std::size_t place = 0; place < tops.size(); ++place) {
        const Top under = waiting[place];
        const Top top = tops[place];
        // The ground goes to the nearer boundary of a cell. What stands on nothing has to stay.
        const bool is_low = static_cast<unsigned>(ground_height(top) - 1) < static_cast<unsigned>(height / 2);
        const Top sinks = -(Top{is_low} & Top{ground_height(under) == height});
        finished[place] = static_cast<BlockId>((top & sinks) | (under & ~sinks));
        waiting[place] = top & ~sinks;
    }
    if (std::exchange(is_waiting_[height_bits - 1], true))
        append_to_levels(height_bits, finished, result_,
                         std::make_integer_sequence<int, CoarseLevels::kLevels>());
    if (height_bits == kTallestCellBits) stack_layers(tops, 0, surface_);
}

void Downsampler::note_water() {
    for (int level = 1; level <= CoarseLevels::kLevels; ++level) {
        const int spacing = sample_spacing(level);
        for (int z = spacing / 2; z < kChunkSide; z += spacing) {
            for (int x = spacing / 2; x < kChunkSide; x += spacing) {
                const Top top = surface_[z * kChunkSide + x];
                if ((top & kTopIsWater) != 0)
                    ++result_.levels[level - 1].water[(top >> kTopHeightShift) % kTallestCell];
            }
        }
    }
}

CoarseLevels Downsampler::finish() {
    for (int bits = 1; bits <= kTallestCellBits; ++bits) add_cells(bits, Layer{});
    note_water();
    for (CoarseLevels::Level& level : result_.levels) level.cells.shrink_to_fit();
    return std::move(result_);
}

}  // namespace voxatlas
