#include "app/bench/sample_save.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/nbt.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::app {
namespace {

constexpr int kSampleSectionSide = 16;

nbt::Compound sample_section(const Chunk& chunk, glm::ivec3 corner, const BlockTable& blocks) {
    std::vector<BlockId> used;
    std::vector<std::uint64_t> indices;
    for (int cell = 0; cell < kSampleSectionSide * kSampleSectionSide * kSampleSectionSide; ++cell) {
        const BlockId block = chunk.block(cell_of(corner + glm::ivec3(cell & 15, cell >> 8, cell >> 4 & 15)));
        indices.push_back(std::ranges::find(used, block) - used.begin());
        if (indices.back() == used.size()) used.push_back(block);
    }
    nbt::List palette;
    for (const BlockId block : used) palette.emplace_back(nbt::palette_entry_of(blocks[block].state));
    const std::size_t bits = std::max<std::size_t>(std::bit_width(used.size() - 1), 4);
    const std::size_t per_long = 64 / bits;
    nbt::LongArray longs((indices.size() + per_long - 1) / per_long);
    for (std::size_t cell = 0; cell < indices.size(); ++cell)
        longs[cell / per_long] |= static_cast<std::int64_t>(indices[cell] << cell % per_long * bits);

    nbt::Compound states;
    states.set("palette", std::move(palette));
    if (used.size() > 1) states.set("data", std::move(longs));
    nbt::Compound section;
    section.set("Y", static_cast<std::int8_t>(corner.y / kSampleSectionSide));
    section.set("block_states", std::move(states));
    return section;
}

Bytes sample_chunk(const ChunkColumn& column, glm::ivec2 position, const BlockTable& blocks) {
    constexpr int kDataVersion = 4440;
    nbt::List sections;
    for (const auto& [y, chunk] : column) {
        for (const int half : {0, 1}) {
            const glm::ivec3 corner = glm::ivec3(position.x, 2 * y + half, position.y) * kSampleSectionSide;
            sections.emplace_back(sample_section(*chunk, corner, blocks));
        }
    }
    nbt::Document document;
    document.root.set("DataVersion", kDataVersion).set("xPos", position.x).set("zPos", position.y);
    document.root.set("sections", std::move(sections));
    return compress(nbt::write(document), Wrapper::zlib);
}

void add_to_region(Bytes& region, glm::ivec2 position, ByteSpan stream) {
    constexpr std::size_t kSector = 4096;
    constexpr std::size_t kHead = 5;
    constexpr std::uint8_t kZlib = 2;
    const auto put_big = [&](std::size_t offset, std::size_t number) {
        for (int byte = 0; byte < 4; ++byte)
            region[offset + byte] = static_cast<std::uint8_t>(number >> (24 - 8 * byte));
    };
    const std::size_t start = region.size();
    const std::size_t sectors = (kHead + stream.size() + kSector - 1) / kSector;
    region.resize(start + sectors * kSector);
    put_big(std::size_t{4} * (position.y * 32 + position.x), start / kSector << 8 | sectors);
    put_big(start, stream.size() + 1);
    region[start + kHead - 1] = kZlib;
    std::ranges::copy(stream, &region[start + kHead]);
}

}  // namespace

void write_sample_save(const std::filesystem::path& folder) {
    constexpr int kColumnsAcross = 8;
    constexpr std::size_t kHeaderBytes = 8192;
    const Terrain terrain(1);
    Bytes region(kHeaderBytes);
    for (int number = 0; number < kColumnsAcross * kColumnsAcross; ++number) {
        const ColumnKey key(number % kColumnsAcross, number / kColumnsAcross);
        const ChunkColumn column = terrain.load(key);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const glm::ivec2 position = 2 * key + glm::ivec2(quarter % 2, quarter / 2);
            add_to_region(region, position, sample_chunk(column, position, terrain.blocks()));
        }
    }
    make_folder(folder / "region");
    write_file(folder / "region/r.0.0.mca", region);
}

}  // namespace voxatlas::app
