#include "voxatlas/formats/detail/anvil_column.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "voxatlas/formats/detail/anvil_biomes.hpp"
#include "voxatlas/world/cell_count.hpp"
#include "voxatlas/world/downsampler.hpp"

namespace voxatlas::detail {
namespace {

// A section, and what downsampling makes of each entry of its palette.
struct BulkSection {
    const AnvilSection* section = nullptr;
    std::vector<Bulk> bulks;
    std::vector<Downsampler::Top> tops;

    [[nodiscard]] bool is_opaque(int cell) const { return bulks[section->indices()[cell]] == Bulk::opaque; }
};

// The sections of a column at one height.
using Storey = std::array<BulkSection, kColumnQuarters.size()>;

std::map<int, Storey> storeys_of(const AnvilColumn& column, const BlockTable& blocks) {
    std::map<int, Storey> storeys;
    for (std::size_t quarter = 0; quarter < column.size(); ++quarter) {
        for (const auto& [y, section] : column[quarter].sections) {
            BulkSection& part = storeys[y][quarter];
            part.section = &section;
            part.bulks.reserve(section.palette().size());
            part.tops.reserve(section.palette().size());
            for (const BlockId block : section.palette()) {
                part.bulks.push_back(bulk_of(blocks[block]));
                part.tops.push_back(Downsampler::top_of(block, part.bulks.back()));
            }
        }
    }
    return storeys;
}

// Its commonest block, if seven eighths of a sample are opaque.
std::optional<BlockId> block_if_solid(const Storey& storey) {
    constexpr int kSamples = 64;
    constexpr int kOpenPlaces = kSamples * kColumnQuarters.size() / 8;
    std::vector<BlockId> opaque;
    opaque.reserve(kSamples * storey.size());
    int open = 0;
    for (const BulkSection& part : storey) {
        if (part.section == nullptr) return std::nullopt;
        for (int sample = 0; sample < kSamples; ++sample) {
            // Four in each layer, and an odd step spreads them over it.
            const int cell = sample / 4 * kSectionLayerCells + sample * 91 % kSectionLayerCells;
            if (part.is_opaque(cell)) {
                opaque.push_back(part.section->block(cell));
            } else if (++open > kOpenPlaces) {
                return std::nullopt;
            }
        }
    }
    return majority_block(opaque);
}

bool covers_every_place(const BulkSection& part) {
    for (int place = 0; place < kSectionLayerCells; ++place) {
        int cell = place;
        while (cell < kSectionCells && !part.is_opaque(cell)) cell += kSectionLayerCells;
        if (cell >= kSectionCells) return false;
    }
    return true;
}

// The storeys that are solid, and lie under one that is solid and has no shaft. Caverns, such as the
// Nether's, and the air under a roof or an island are thus kept.
std::map<int, BlockId> hidden_storeys(const std::map<int, Storey>& storeys) {
    std::map<int, BlockId> hidden;
    std::optional<BlockId> under;
    for (const auto& [y, storey] : storeys) {
        const std::optional<BlockId> solid = block_if_solid(storey);
        if (under && solid && storeys.contains(y - 1) && std::ranges::all_of(storey, covers_every_place))
            hidden.emplace(y - 1, *under);
        under = solid;
    }
    return hidden;
}

void fill_layer(const Storey& storey, int y, Downsampler::Layer& layer) {
    for (std::size_t quarter = 0; quarter < storey.size(); ++quarter) {
        const BulkSection& part = storey[quarter];
        const glm::ivec2 corner = kColumnQuarters[quarter] * kSectionSide;
        for (int z = 0; z < kSectionSide; ++z) {
            const auto row =
                std::span(layer).subspan((corner.y + z) * kChunkSide + corner.x).first<kSectionSide>();
            if (part.section == nullptr) {
                std::ranges::fill(row, 0);
                continue;
            }
            const auto indices =
                std::span(part.section->indices()).subspan(y * kSectionLayerCells + z * kSectionSide);
#pragma GCC unroll 16
            for (int x = 0; x < kSectionSide; ++x) row[x] = part.tops[indices[x]];
        }
    }
}

std::vector<CoarseLevels::Input> inputs_of(const AnvilColumn& column, const BlockTable& blocks) {
    std::vector<bool> seen(blocks.size());
    std::vector<CoarseLevels::Input> inputs;
    for (const AnvilChunk& chunk : column) {
        for (const auto& [y, section] : chunk.sections) {
            for (const BlockId block : section.palette()) {
                if (!seen[block]) inputs.push_back({block, bulk_of(blocks[block])});
                seen[block] = true;
            }
        }
    }
    return inputs;
}

BiomeCells biomes_of(const AnvilColumn& column) {
    BiomeCells biomes{};
    for (std::size_t quarter = 0; quarter < column.size(); ++quarter)
        place_biomes(column[quarter].biomes, kColumnQuarters[quarter], biomes);
    return biomes;
}

// One of the eight sections of a chunk.
struct PlacedSection {
    const AnvilSection* section;
    glm::ivec3 corner;
};

// `values` stand beside the section's palette.
template <class Value>
void place_section(PlacedSection placed, const Value* values, std::array<Value, kChunkCells>& cells) {
    const SectionIndices& indices = placed.section->indices();
    for (int row = 0; row < kSectionCells; row += kSectionSide) {
        Value* out = &cells[cell_of(placed.corner + position_in_section(row))];
#pragma GCC unroll 16
        for (int x = 0; x < kSectionSide; ++x) out[x] = values[indices[row + x]];
    }
}

std::shared_ptr<const Chunk> join_many_blocks(std::span<const PlacedSection> sections,
                                              const BlockTable& blocks) {
    ChunkCells cells{};
    for (const PlacedSection placed : sections)
        place_section(placed, placed.section->palette().data(), cells);
    return std::make_shared<const Chunk>(cells, blocks);
}

std::shared_ptr<const Chunk> join_sections(std::span<const PlacedSection> sections,
                                           const BlockTable& blocks) {
    std::vector<BlockId> palette{kAir};
    std::array<std::uint8_t, kChunkCells> indices{};
    std::vector<std::uint8_t> joined_indices;
    for (const PlacedSection placed : sections) {
        joined_indices.clear();
        for (const BlockId block : placed.section->palette()) {
            const std::ptrdiff_t index = std::ranges::find(palette, block) - palette.begin();
            if (index > UINT8_MAX) return join_many_blocks(sections, blocks);
            if (index == std::ssize(palette)) palette.push_back(block);
            joined_indices.push_back(static_cast<std::uint8_t>(index));
        }
        place_section(placed, joined_indices.data(), indices);
    }
    return std::make_shared<const Chunk>(palette, indices, blocks);
}

}  // namespace

ChunkColumn to_chunks(const AnvilColumn& column, const BlockTable& blocks) {
    std::map<int, std::vector<PlacedSection>> by_chunk;
    for (std::size_t quarter = 0; quarter < column.size(); ++quarter) {
        const glm::ivec2 place = kColumnQuarters[quarter];
        for (const auto& [y, section] : column[quarter].sections) {
            const glm::ivec3 corner = glm::ivec3(place.x, y, place.y) * kSectionSide;
            by_chunk[chunk_of(corner).y].push_back({&section, corner});
        }
    }
    ChunkColumn chunks;
    for (const auto& [y, sections] : by_chunk) chunks.emplace(y, join_sections(sections, blocks));
    chunks.biomes = biomes_of(column);
    return chunks;
}

CoarseLevels to_coarse_levels(const AnvilColumn& column, const BlockTable& blocks, int wanted_level) {
    const std::map<int, Storey> storeys = storeys_of(column, blocks);
    const std::map<int, BlockId> hidden = hidden_storeys(storeys);
    int reached = storeys.empty() ? 0 : storeys.begin()->first;
    Downsampler downsampler(reached * kSectionSide, wanted_level);
    for (const auto& entry : storeys) {
        downsampler.add_uniform((entry.first - reached) * kSectionSide, kAir, Bulk::slight);
        reached = entry.first + 1;
        if (const auto solid = hidden.find(entry.first); solid != hidden.end()) {
            downsampler.add_uniform(kSectionSide, solid->second, Bulk::opaque);
        } else {
            downsampler.add_layers(
                kSectionSide, [&](int y, Downsampler::Layer& layer) { fill_layer(entry.second, y, layer); });
        }
    }
    CoarseLevels levels = downsampler.finish();
    levels.inputs = inputs_of(column, blocks);
    levels.biomes = biomes_of(column);
    return levels;
}

std::uint64_t count_column(const AnvilColumn& column, ColumnKey key, Census& census) {
    std::uint64_t blocks = 0;
    for (std::size_t quarter = 0; quarter < column.size(); ++quarter) {
        const glm::ivec2 place = key * 2 + kColumnQuarters[quarter];
        for (const auto& [y, section] : column[quarter].sections) {
            const glm::ivec3 corner = glm::ivec3(place.x, y, place.y) * kSectionSide;
            blocks += count_cells<std::uint16_t>(
                section.palette(), section.indices(), {corner, corner + kSectionSide},
                [](int cell) { return position_in_section(cell); }, census);
        }
    }
    return blocks;
}

}  // namespace voxatlas::detail
