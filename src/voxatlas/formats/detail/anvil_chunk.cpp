#include "voxatlas/formats/detail/anvil_chunk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>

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

SectionCells decode_numeric_section(const nbt::Fields& section, LegacyDecoder& decoder) {
    const auto array = [&](std::string_view name, std::size_t size) -> ByteSpan {
        const auto& bytes = section.get<Bytes>(name);
        if (bytes.size() != size)
            section.fail(
                fmt::format("damaged: a section's {} holds {} bytes, not {}", name, bytes.size(), size));
        return bytes;
    };
    const auto nibble = [](ByteSpan nibbles, int cell) { return nibbles[cell / 2] >> cell % 2 * 4 & 15; };
    const ByteSpan ids = array("Blocks", kSectionCells), data = array("Data", kSectionCells / 2);
    const ByteSpan high_bits =
        section->find_tag("Add") != nullptr ? array("Add", kSectionCells / 2) : ByteSpan();

    SectionCells cells;
    for (int cell = 0; cell < kSectionCells; ++cell) {
        const int id = ids[cell] | (high_bits.empty() ? 0 : nibble(high_bits, cell) << 8);
        cells[cell] = decoder.decode(id, nibble(data, cell), cell % (kSectionSide * kSectionSide));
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
                                  std::string_view data_name, const InternState& intern) {
    const auto& entries = states.get<nbt::List>(palette_name);
    if (entries.empty() || entries.size() > limits::kBlockStates)
        states.fail(fmt::format("damaged: a section's palette has {} entries", entries.size()));
    std::vector<BlockId> palette;
    palette.reserve(entries.size());
    for (const nbt::Tag& entry : entries)
        palette.push_back(intern(nbt::state_of(states.element(entry, palette_name))));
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
        if (has("block_states") || has("Palette") || has("Blocks"))
            sections.insert_or_assign(chunk_number(section, "Y", kSectionReach), section);
    }
    return sections;
}

}  // namespace

AnvilChunk decode_chunk(const nbt::Compound& root, std::string_view name, const InternState& intern) {
    constexpr int kChunkReach = limits::kCoordinate / kSectionSide;
    const auto* wrapped = root.find<nbt::Compound>("Level");
    const nbt::Fields level(wrapped != nullptr ? *wrapped : root, name);
    if (level->find_tag("Blocks") != nullptr)
        level.fail("is from before Minecraft 1.2; open the world once in a later version to convert it");
    if (level->find_tag("xPos") == nullptr)
        level.fail("holds no terrain; a save keeps that in its \"region\" folder");

    AnvilChunk chunk{
        .position = {chunk_number(level, "xPos", kChunkReach), chunk_number(level, "zPos", kChunkReach)},
        .data_version = static_cast<int>(root.find_integer("DataVersion").value_or(0)),
        .block_entities = block_entities_in(find_renamed_list(level, "block_entities", "TileEntities")),
        .entities = entities_in(find_renamed_list(level, "entities", "Entities"))};

    std::optional<LegacyDecoder> numeric;
    for (const auto& [y, section] : sections_with_blocks(level)) {
        SectionCells cells;
        if (section->find_tag("block_states") != nullptr) {
            cells = decode_named_section(section.child("block_states"), "palette", "data", intern);
        } else if (section->find_tag("Palette") != nullptr) {
            cells = decode_named_section(section, "Palette", "BlockStates", intern);
        } else {
            cells = decode_numeric_section(section, numeric ? *numeric : numeric.emplace(intern));
        }
        if (std::ranges::count(cells, kAir) < kSectionCells) chunk.sections.emplace(y, cells);
    }
    return chunk;
}

}  // namespace voxatlas::detail
