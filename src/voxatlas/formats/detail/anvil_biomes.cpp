#include "voxatlas/formats/detail/anvil_biomes.hpp"

#include <algorithm>
#include <bit>

#include "voxatlas/blocks/biome_table.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kBiomeLayerCells = kSectionBiomesAcross * kSectionBiomesAcross;
constexpr int kSectionBiomeCells = kBiomeLayerCells * kSectionBiomesAcross;
constexpr int kBiomeLayerBlocks = kSectionSide * kSectionSide;
// From this version on, an array of biomes starts at the world's bottom, which need not be 0.
constexpr int kVersionWithWorldBottom = 2694;

// Where the middle of a biome cell is in one layer of blocks.
int middle_of_biome_cell(int cell) {
    const glm::ivec2 place = (biome_cell_in_chunk({0, 0}, cell) << kBiomeCellBits) + 2;
    return place.y * kSectionSide + place.x;
}

// Where there is no block, the top of the highest section.
int surface_height(const AnvilChunk& chunk, int cell) {
    const int place = middle_of_biome_cell(cell);
    for (auto section = chunk.sections.rbegin(); section != chunk.sections.rend(); ++section) {
        for (int y = kSectionSide - 1; y >= 0; --y) {
            if (section->second[y * kBiomeLayerBlocks + place] != kAir)
                return section->first * kSectionSide + y;
        }
    }
    return chunk.sections.empty() ? 0 : chunk.sections.rbegin()->first * kSectionSide + kSectionSide - 1;
}

const nbt::Compound* biomes_of_section(const nbt::List& sections, int y) {
    for (const nbt::Tag& tag : sections) {
        const auto* section = tag.as<nbt::Compound>();
        if (section != nullptr && section->find_integer("Y") == y)
            return section->find<nbt::Compound>("biomes");
    }
    return nullptr;
}

// Since 1.18. Indices are as narrow as the palette allows, and none runs across two longs.
BiomeId biome_in_palette(const nbt::Compound& biomes, int cell) {
    const auto* palette = biomes.find<nbt::List>("palette");
    if (palette == nullptr || palette->empty()) return kNoBiome;
    std::uint64_t index = 0;
    if (palette->size() > 1) {
        const int bits = static_cast<int>(std::bit_width(palette->size() - 1));
        const int per_long = 64 / bits;
        const auto* data = biomes.find<nbt::LongArray>("data");
        if (data == nullptr || std::ssize(*data) != (kSectionBiomeCells + per_long - 1) / per_long)
            return kNoBiome;
        index = static_cast<std::uint64_t>((*data)[cell / per_long]) >> cell % per_long * bits;
        index &= (std::uint64_t{1} << bits) - 1;
    }
    const auto* name = index < palette->size() ? (*palette)[index].as<std::string>() : nullptr;
    return name == nullptr ? kNoBiome : BiomeTable::builtin().named(*name);
}

// Before 1.13 there is a byte for each x and z, and 255 is one that is yet to be worked out.
BiomeId biome_in_bytes(const Bytes& numbers, int cell) {
    if (std::ssize(numbers) != kBiomeLayerBlocks) return kNoBiome;
    const int number = numbers[middle_of_biome_cell(cell)];
    return number == UINT8_MAX ? kNoBiome : BiomeTable::builtin().numbered(number);
}

// Until 1.15 there is a number for each x and z, and then one for each 4 x 4 x 4 blocks.
BiomeId biome_in_ints(const nbt::IntArray& numbers, int cell, int above_bottom) {
    if (std::ssize(numbers) == kBiomeLayerBlocks)
        return BiomeTable::builtin().numbered(numbers[middle_of_biome_cell(cell)]);
    const int layers = static_cast<int>(numbers.size() / kBiomeLayerCells);
    if (layers == 0) return kNoBiome;
    const int layer = std::clamp(above_bottom >> kBiomeCellBits, 0, layers - 1);
    return BiomeTable::builtin().numbered(numbers[layer * kBiomeLayerCells + cell]);
}

// A chunk of 1.17 does not state it, but a world that goes below 0 has blocks down to its bottom.
int bottom_of_world(const AnvilChunk& chunk) {
    if (chunk.data_version < kVersionWithWorldBottom || chunk.sections.empty()) return 0;
    return std::min(chunk.sections.begin()->first, 0) * kSectionSide;
}

}  // namespace

ChunkBiomes decode_surface_biomes(const nbt::Compound& root, const AnvilChunk& chunk) {
    const auto* wrapped = root.find<nbt::Compound>("Level");
    const nbt::Compound& level = wrapped != nullptr ? *wrapped : root;
    const auto* bytes = level.find<Bytes>("Biomes");
    const auto* ints = level.find<nbt::IntArray>("Biomes");
    const auto* sections = level.find<nbt::List>(wrapped != nullptr ? "Sections" : "sections");

    ChunkBiomes biomes{};
    for (int cell = 0; cell < kBiomeLayerCells; ++cell) {
        if (bytes != nullptr) {
            biomes[cell] = biome_in_bytes(*bytes, cell);
        } else if (ints != nullptr) {
            biomes[cell] = biome_in_ints(*ints, cell, surface_height(chunk, cell) - bottom_of_world(chunk));
        } else if (sections != nullptr) {
            const int y = surface_height(chunk, cell);
            const int layer = (y & (kSectionSide - 1)) >> kBiomeCellBits;
            if (const nbt::Compound* stored = biomes_of_section(*sections, y >> 4))
                biomes[cell] = biome_in_palette(*stored, layer * kBiomeLayerCells + cell);
        }
    }
    return biomes;
}

void place_biomes(const ChunkBiomes& biomes, glm::ivec2 position, BiomeCells& column) {
    for (int cell = 0; cell < kBiomeLayerCells; ++cell)
        column[biome_index(biome_cell_in_chunk(position, cell))] = biomes[cell];
}

}  // namespace voxatlas::detail
