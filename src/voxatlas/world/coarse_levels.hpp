#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/world/biome_cells.hpp"

namespace voxatlas {

/// All that downsampling asks of a block. A slight one, such as a fence or a flower, is left out.
enum class Bulk : std::uint8_t { slight, water, see_through, opaque };

[[nodiscard]] Bulk bulk_of(const Block& block);

inline constexpr int kMostSamplesAcross = 4;

/// In blocks.
constexpr int sample_spacing(int level) { return std::max((1 << level) / kMostSamplesAcross, 1); }

/// The commonest block, if there are blocks in a quarter of the samples: few enough to keep a thin wall.
[[nodiscard]] BlockId majority_block(std::span<const BlockId> samples);

/// One full-detail column, downsampled to every coarse level, or to all but level 1.
struct CoarseLevels {
    /// From this level on, a column is one cell wide and has the same cells.
    static constexpr int kLevels = kChunkBits;

    struct Run {
        BlockId block;
        std::uint16_t length;

        bool operator==(const Run&) const = default;
    };
    struct Level {
        std::vector<Run> cells;  ///< From `bottom` up. x runs fastest, then z.
        /// How many samples end in water, by the height of its surface modulo this array's size.
        std::array<std::uint16_t, 1 << kTallestCellBits> water{};

        bool operator==(const Level&) const = default;
    };
    struct Input {
        BlockId block;
        Bulk bulk;

        bool operator==(const Input&) const = default;
    };

    int bottom = 0;                     ///< In blocks.
    std::array<Level, kLevels> levels;  ///< From level 1.
    std::vector<Input> inputs;          ///< Each block of the column, as it was taken.
    BiomeCells biomes{};

    [[nodiscard]] bool has_level(int level) const {
        return level > 1 || !levels[0].cells.empty() || levels[1].cells.empty();
    }
    /// Whether `blocks` would give the same. A pack's models can change a block's bulk.
    [[nodiscard]] bool holds_for(const BlockTable& blocks) const;
    [[nodiscard]] std::size_t memory_bytes() const;
    bool operator==(const CoarseLevels&) const = default;
};

}  // namespace voxatlas
