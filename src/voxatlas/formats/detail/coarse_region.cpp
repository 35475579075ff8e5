// All numbers are little-endian. First come the block states, each with its length. Then each column has a
// byte that says whether it is there, and its members in their order. A list starts with its length.

#include "voxatlas/formats/detail/coarse_region.hpp"

#include <algorithm>
#include <concepts>
#include <vector>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/formats/detail/anvil_section.hpp"
#include "voxatlas/formats/detail/block_reader.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kCoarseReach = kSectionReach * kSectionSide;

void put_number(Bytes& bytes, std::integral auto number) {
    for (std::size_t byte = 0; byte < sizeof number; ++byte)
        bytes.push_back(static_cast<std::uint8_t>(number >> 8 * byte));
}

void put_count(Bytes& bytes, std::size_t count) { put_number(bytes, static_cast<std::uint32_t>(count)); }

void put_coarse_column(Bytes& bytes, const CoarseLevels& column, std::span<const std::uint16_t> number_of) {
    put_number(bytes, std::int32_t{column.bottom});
    for (const CoarseLevels::Level& level : column.levels) {
        put_count(bytes, level.cells.size());
        // Blocks apart from lengths compress better.
        for (const CoarseLevels::Run run : level.cells) put_number(bytes, number_of[run.block]);
        for (const CoarseLevels::Run run : level.cells) put_number(bytes, run.length);
        for (const std::uint16_t samples : level.water) put_number(bytes, samples);
    }
    put_count(bytes, column.inputs.size());
    for (const CoarseLevels::Input input : column.inputs) {
        put_number(bytes, number_of[input.block]);
        put_number(bytes, static_cast<std::uint8_t>(input.bulk));
    }
    for (const BiomeId biome : column.biomes) put_number(bytes, biome);
}

std::size_t take_count(ByteReader& in, std::size_t bytes_each) {
    const std::size_t count = in.little<std::uint32_t>("length");
    in.require(count * bytes_each, "list");
    return count;
}

BlockId take_block(ByteReader& in, std::span<const BlockId> palette) {
    const auto number = in.little<std::uint16_t>("block");
    if (number >= palette.size()) in.fail("damaged: a block is not among its states");
    return palette[number];
}

CoarseLevels take_coarse_column(ByteReader& in, std::span<const BlockId> palette) {
    CoarseLevels column{.bottom = in.little<std::int32_t>("bottom")};
    if (column.bottom < -kCoarseReach || column.bottom >= kCoarseReach || column.bottom % kSectionSide != 0)
        in.fail("damaged: a column starts where no section does");
    for (int number = 1; number <= CoarseLevels::kLevels; ++number) {
        CoarseLevels::Level& level = column.levels[number - 1];
        level.cells.resize(take_count(in, 2 * sizeof(std::uint16_t)));
        for (CoarseLevels::Run& run : level.cells) run.block = take_block(in, palette);
        std::int64_t cells = 0;
        for (CoarseLevels::Run& run : level.cells) {
            run.length = in.little<std::uint16_t>("run");
            cells += run.length;
        }
        const std::int64_t across = kChunkSide >> number;
        if (cells > across * across * ((kCoarseReach - column.bottom) >> cell_bits(number).y))
            in.fail("damaged: a column is too high");
        for (std::uint16_t& samples : level.water) samples = in.little<std::uint16_t>("water");
    }
    column.inputs.resize(take_count(in, sizeof(std::uint16_t) + 1));
    for (CoarseLevels::Input& input : column.inputs)
        input = {take_block(in, palette), static_cast<Bulk>(in.byte("bulk"))};
    for (BiomeId& biome : column.biomes) biome = in.little<BiomeId>("biome");
    return column;
}

}  // namespace

Bytes encode_coarse_region(const CoarseRegion& region, const BlockTable& blocks) {
    std::vector<BlockId> palette{kAir};
    std::vector<std::uint16_t> number_of(blocks.size());
    for (const auto& column : region) {
        if (!column) continue;
        for (const CoarseLevels::Input input : column->inputs) {
            if (input.block == kAir || number_of[input.block] != 0) continue;
            number_of[input.block] = static_cast<std::uint16_t>(palette.size());
            palette.push_back(input.block);
        }
    }
    Bytes bytes;
    put_count(bytes, palette.size());
    for (const BlockId block : palette) {
        const std::string& state = blocks[block].state;
        put_count(bytes, state.size());
        bytes.insert(bytes.end(), state.begin(), state.end());
    }
    for (const auto& column : region) {
        bytes.push_back(column ? 1 : 0);
        if (column) put_coarse_column(bytes, *column, number_of);
    }
    return bytes;
}

CoarseRegion decode_coarse_region(ByteSpan bytes, const BlockTable& blocks, std::string_view file) {
    ByteReader in(bytes, file);
    const BlockReader reader(blocks, file);
    std::vector<BlockId> palette(take_count(in, sizeof(std::uint32_t)));
    for (BlockId& block : palette) block = reader.intern(in.text(take_count(in, 1), "block state"));
    CoarseRegion region;
    for (auto& column : region) {
        if (in.byte("column") != 0)
            column = std::make_shared<const CoarseLevels>(take_coarse_column(in, palette));
    }
    return region;
}

}  // namespace voxatlas::detail
