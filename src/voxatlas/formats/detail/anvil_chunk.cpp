#include "voxatlas/formats/detail/anvil_chunk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/detail/legacy_entities.hpp"

namespace voxatlas::detail {
namespace {

// Minecraft 1.18 renamed most of a chunk's tags.
const nbt::List* find_renamed_list(const nbt::Fields& parent, std::string_view name,
                                   std::string_view old_name) {
    if (parent->find_tag(name) != nullptr) return &parent.get<nbt::List>(name);
    return parent->find_tag(old_name) != nullptr ? &parent.get<nbt::List>(old_name) : nullptr;
}

int chunk_number(const nbt::Fields& parent, std::string_view name, int reach) {
    const std::int64_t value = parent.integer(name);
    if (value < -reach || value >= reach) parent.fail(fmt::format("damaged: its {} is {}", name, value));
    return static_cast<int>(value);
}

// One of the arrays that hold some bits of each cell's number. If it is absent, they are all 0.
class SectionBits {
public:
    SectionBits(const nbt::Fields& section, std::string_view name, int bits, bool required = false)
        : bits_(bits) {
        if (!required && section->find_tag(name) == nullptr) return;
        bytes_ = section.get<Bytes>(name);
        const int size = kSectionCells * bits / 8;
        if (std::ssize(bytes_) != size)
            section.fail(
                fmt::format("damaged: a section's {} holds {} bytes, not {}", name, bytes_.size(), size));
    }

    [[nodiscard]] bool empty() const { return bytes_.empty(); }

    int operator[](std::size_t cell) const {
        if (bytes_.empty()) return 0;
        if (bits_ == 4) return bytes_[cell / 2] >> cell % 2 * 4 & 15;
        return bits_ == 8 ? bytes_[cell] : bytes_[2 * cell] << 8 | bytes_[2 * cell + 1];
    }

private:
    ByteSpan bytes_;
    int bits_;
};

constexpr int kSectionLayerCells = kSectionSide * kSectionSide;

// The game has "Blocks", "Add" and "Data". NotEnoughIDs and EndlessIDs have the wider arrays.
SectionCells decode_numeric_section(const nbt::Fields& section, LegacyDecoder& decoder) {
    const SectionBits wide_ids(section, "Blocks16", 16);
    const SectionBits wide_data(section, "Data16", 16);
    const SectionBits ids(section, "Blocks", 8, wide_ids.empty());
    const SectionBits data(section, "Data", 4, wide_data.empty());
    const SectionBits from_bit_8(section, "Add", 4);
    const SectionBits from_bit_12(section, section->find_tag("Add2") != nullptr ? "Add2" : "BlocksB2Hi", 4);
    const SectionBits from_bit_16(section, "BlocksB3", 8);

    SectionCells cells;
    for (int cell = 0; cell < kSectionCells; ++cell) {
        const int added = from_bit_8[cell] << 8 | from_bit_12[cell] << 12 | from_bit_16[cell] << 16;
        const int id = wide_ids.empty() ? ids[cell] | added : wide_ids[cell];
        const int value = wide_data.empty() ? data[cell] : wide_data[cell];
        cells[cell] = decoder.decode(id, value, cell % kSectionLayerCells);
    }
    return cells;
}

// With JustEnoughIDs, "Blocks" and "Data" together are an index, and an entry is id * 16 + data value.
SectionCells decode_numeric_palette_section(const nbt::Fields& section, LegacyDecoder& decoder) {
    const auto& palette = section.get<nbt::IntArray>("Palette");
    const SectionBits high(section, "Blocks", 8, true);
    const SectionBits low(section, "Data", 4, true);
    SectionCells cells;
    for (int cell = 0; cell < kSectionCells; ++cell) {
        const int index = high[cell] << 4 | low[cell];
        if (index >= std::ssize(palette) || palette[index] < 0)
            section.fail(
                fmt::format("damaged: index {} is no block in a palette of {}", index, palette.size()));
        cells[cell] = decoder.decode(palette[index] >> 4, palette[index] & 15, cell % kSectionLayerCells);
    }
    return cells;
}

SectionCells unpack_section_indices(const nbt::Fields& section, const nbt::LongArray& longs,
                                    const std::vector<BlockId>& palette) {
    const int bits = std::max(4, static_cast<int>(std::bit_width(palette.size() - 1)));
    const int per_long = 64 / bits;
    // Since 1.16 no index runs across two longs. Where that matters, it shows in the length.
    const bool padded = std::ssize(longs) == (kSectionCells + per_long - 1) / per_long;
    if (!padded && std::ssize(longs) != kSectionCells * bits / 64) {
        section.fail(
            fmt::format("damaged: a section has {} longs for a palette of {}", longs.size(), palette.size()));
    }

    SectionCells cells;
    std::size_t word = 0;
    int shift = 0;
    for (BlockId& cell : cells) {
        std::uint64_t index = static_cast<std::uint64_t>(longs[word]) >> shift;
        if (shift + bits > 64) index |= static_cast<std::uint64_t>(longs[word + 1]) << (64 - shift);
        index &= (1U << bits) - 1;
        if (index >= palette.size())
            section.fail(fmt::format("damaged: index {} is outside a palette of {}", index, palette.size()));
        cell = palette[index];
        shift += bits;
        if (padded ? shift + bits > 64 : shift >= 64) {
            ++word;
            shift = padded ? 0 : shift - 64;
        }
    }
    return cells;
}

SectionCells decode_named_section(const nbt::Fields& states, std::string_view palette_name,
                                  std::string_view data_name, const BlockReader& reader,
                                  std::optional<int> data_version) {
    const auto& entries = states.get<nbt::List>(palette_name);
    if (entries.empty() || entries.size() > limits::kBlockStates)
        states.fail(fmt::format("damaged: a section's palette has {} entries", entries.size()));
    const std::vector<BlockId> palette = reader.read_palette(states, entries, data_version);
    if (palette.size() > 1)
        return unpack_section_indices(states, states.get<nbt::LongArray>(data_name), palette);
    SectionCells cells;
    cells.fill(palette.front());
    return cells;
}

// From the lowest up, and without those that hold only light.
std::map<int, nbt::Fields> sections_with_blocks(const nbt::Fields& level) {
    std::map<int, nbt::Fields> sections;
    const nbt::List* list = find_renamed_list(level, "sections", "Sections");
    if (list == nullptr) return sections;
    for (const nbt::Tag& entry : *list) {
        const nbt::Fields section = level.element(entry, "sections");
        const auto has = [&](std::string_view name) { return section->find_tag(name) != nullptr; };
        if (has("block_states") || has("Palette") || has("Blocks") || has("Blocks16"))
            sections.insert_or_assign(chunk_number(section, "Y", kSectionReach), section);
    }
    return sections;
}

nbt::Fields level_of_chunk(const nbt::Compound& root, std::string_view name) {
    const auto* wrapped = root.find<nbt::Compound>("Level");
    return {wrapped != nullptr ? *wrapped : root, name};
}

void apply_legacy_block_entities(const nbt::Fields& level, const BlockReader& reader, AnvilChunk& chunk) {
    for (const BlockEntity& entity : block_entities_in(level->find<nbt::List>("TileEntities"), 0)) {
        const auto section = chunk.sections.find(entity.position.y >> 4);
        if (section == chunk.sections.end()) continue;
        const glm::ivec3 inner = entity.position & (kSectionSide - 1);
        BlockId& block = section->second[inner.y * kSectionLayerCells + inner.z * kSectionSide + inner.x];
        block = with_legacy_block_entity(block, entity.data, reader);
    }
}

}  // namespace

AnvilChunk decode_chunk(const nbt::Compound& root, std::string_view name, const BlockReader& reader,
                        const LegacyIds& ids) {
    constexpr int kChunkReach = limits::kCoordinate / kSectionSide;
    const nbt::Fields level = level_of_chunk(root, name);
    if (level->find_tag("Blocks") != nullptr) {
        level.fail(
            "is in the McRegion format, from before Minecraft 1.2; open the world once in a later version "
            "to convert it");
    }
    if (level->find_tag("xPos") == nullptr)
        level.fail("holds no terrain; a save keeps that in its \"region\" folder");

    const std::optional<int> version = data_version_in(root);
    AnvilChunk chunk{
        .position = {chunk_number(level, "xPos", kChunkReach), chunk_number(level, "zPos", kChunkReach)},
        .data_version = version.value_or(0)};
    std::optional<LegacyDecoder> numeric;
    const auto decoder = [&]() -> LegacyDecoder& {
        return numeric ? *numeric : numeric.emplace(reader, ids);
    };
    for (const auto& [y, section] : sections_with_blocks(level)) {
        SectionCells cells;
        if (section->find_tag("block_states") != nullptr) {
            cells = decode_named_section(section.child("block_states"), "palette", "data", reader, version);
        } else if (section->find<nbt::IntArray>("Palette") != nullptr) {
            cells = decode_numeric_palette_section(section, decoder());
        } else if (section->find_tag("Palette") != nullptr) {
            cells = decode_named_section(section, "Palette", "BlockStates", reader, version);
        } else {
            cells = decode_numeric_section(section, decoder());
        }
        if (std::ranges::count(cells, kAir) < kSectionCells) chunk.sections.emplace(y, cells);
    }
    if (numeric) apply_legacy_block_entities(level, reader, chunk);
    return chunk;
}

std::vector<BlockEntity> decode_block_entities(const nbt::Compound& root, std::string_view name) {
    const int version = data_version_in(root).value_or(0);
    const nbt::List* list = find_renamed_list(level_of_chunk(root, name), "block_entities", "TileEntities");
    std::vector<BlockEntity> entities = block_entities_in(list, version);
    // A chunk that is still being generated has a placeholder where a block will need one.
    std::erase_if(entities, [&](const BlockEntity& entity) {
        const auto* id = entity.data.find<std::string>("id");
        if (id == nullptr || *id == "DUMMY") return true;
        return version < kFlatteningVersion && is_obsolete_block_entity(entity.data);
    });
    return entities;
}

std::vector<Entity> decode_entities(const nbt::Compound& root, std::string_view name) {
    return entities_in(find_renamed_list(level_of_chunk(root, name), "entities", "Entities"),
                       data_version_in(root).value_or(0));
}

}  // namespace voxatlas::detail
