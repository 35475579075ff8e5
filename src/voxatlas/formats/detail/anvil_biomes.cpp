#include "voxatlas/formats/detail/anvil_biomes.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "voxatlas/blocks/biome_table.hpp"
#include "voxatlas/core/byte_reader.hpp"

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
            if (section->second.block(y * kBiomeLayerBlocks + place) != kAir)
                return section->first * kSectionSide + y;
        }
    }
    return chunk.sections.empty() ? 0 : chunk.sections.rbegin()->first * kSectionSide + kSectionSide - 1;
}

// The caller has checked that the array holds it.
template <class Integer>
Integer biome_number_at(ByteSpan array, std::size_t index) {
    return ByteReader(array.subspan(index * sizeof(Integer)), "biomes").big<Integer>("biome");
}

// Since 1.18. Indices are as narrow as the palette allows, and none runs across two longs.
class SectionBiomes {
public:
    explicit SectionBiomes(const nbt::CompoundView& section) {
        if (!section.has("biomes", nbt::kCompound)) return;
        const nbt::CompoundView biomes = section.child("biomes");
        if (biomes.has("palette", nbt::kList)) palette_ = biomes.list("palette");
        if (biomes.has("data", nbt::kLongs)) longs_ = biomes.array("data", nbt::kLongs);
    }

    BiomeId operator[](int cell) const {
        std::uint64_t index = 0;
        if (palette_.size() > 1) {
            const int bits = static_cast<int>(std::bit_width(palette_.size() - 1));
            const int per_long = 64 / bits;
            if (std::ssize(longs_) / 8 != (kSectionBiomeCells + per_long - 1) / per_long) return kNoBiome;
            index = biome_number_at<std::uint64_t>(longs_, cell / per_long) >> cell % per_long * bits;
            index &= (std::uint64_t{1} << bits) - 1;
        }
        if (index >= palette_.size() || palette_[index].type != nbt::kString) return kNoBiome;
        return BiomeTable::builtin().named(palette_[index].text());
    }

private:
    std::vector<nbt::TagView> palette_;
    ByteSpan longs_;
};

// Before 1.13 there is a byte for each x and z, and 255 is one that is yet to be worked out.
BiomeId biome_in_bytes(ByteSpan numbers, int cell) {
    if (std::ssize(numbers) != kBiomeLayerBlocks) return kNoBiome;
    const int number = numbers[middle_of_biome_cell(cell)];
    return number == UINT8_MAX ? kNoBiome : BiomeTable::builtin().numbered(number);
}

// Until 1.15 there is a number for each x and z, and then one for each 4 x 4 x 4 blocks.
BiomeId biome_in_ints(ByteSpan numbers, int cell, int above_bottom) {
    const auto at = [&](int index) {
        return BiomeTable::builtin().numbered(biome_number_at<std::int32_t>(numbers, index));
    };
    const auto count = static_cast<int>(numbers.size() / sizeof(std::int32_t));
    if (count == kBiomeLayerBlocks) return at(middle_of_biome_cell(cell));
    const int layers = count / kBiomeLayerCells;
    if (layers == 0) return kNoBiome;
    return at(std::clamp(above_bottom >> kBiomeCellBits, 0, layers - 1) * kBiomeLayerCells + cell);
}

// A chunk of 1.17 does not state it, but a world that goes below 0 has blocks down to its bottom.
int bottom_of_world(const AnvilChunk& chunk) {
    if (chunk.data_version < kVersionWithWorldBottom || chunk.sections.empty()) return 0;
    return std::min(chunk.sections.begin()->first, 0) * kSectionSide;
}

}  // namespace

ChunkBiomes decode_surface_biomes(const nbt::CompoundView& level,
                                  const std::map<int, nbt::CompoundView>& sections, const AnvilChunk& chunk) {
    const bool in_bytes = level.has("Biomes", nbt::kBytes);
    const bool in_ints = level.has("Biomes", nbt::kInts);
    std::map<int, SectionBiomes> by_section;
    ChunkBiomes biomes{};
    for (int cell = 0; cell < kBiomeLayerCells; ++cell) {
        const int y = surface_height(chunk, cell);
        if (in_bytes) {
            biomes[cell] = biome_in_bytes(level.array("Biomes", nbt::kBytes), cell);
        } else if (in_ints) {
            biomes[cell] = biome_in_ints(level.array("Biomes", nbt::kInts), cell, y - bottom_of_world(chunk));
        } else if (const auto section = sections.find(y >> 4); section != sections.end()) {
            const int layer = (y & (kSectionSide - 1)) >> kBiomeCellBits;
            const SectionBiomes& stored =
                by_section.try_emplace(section->first, section->second).first->second;
            biomes[cell] = stored[layer * kBiomeLayerCells + cell];
        }
    }
    return biomes;
}

void place_biomes(const ChunkBiomes& biomes, glm::ivec2 position, BiomeCells& column) {
    for (int cell = 0; cell < kBiomeLayerCells; ++cell)
        column[biome_index(biome_cell_in_chunk(position, cell))] = biomes[cell];
}

}  // namespace voxatlas::detail
