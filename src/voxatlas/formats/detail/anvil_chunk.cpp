#include "voxatlas/formats/detail/anvil_chunk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/detail/anvil_biomes.hpp"
#include "voxatlas/formats/detail/legacy_entities.hpp"

namespace voxatlas::detail {
namespace {

// Minecraft 1.18 renamed most of a chunk's tags.
const nbt::List* find_renamed_list(const nbt::Fields& parent, std::string_view name,
                                   std::string_view old_name) {
    if (parent->find_tag(name) != nullptr) return &parent.get<nbt::List>(name);
    return parent->find_tag(old_name) != nullptr ? &parent.get<nbt::List>(old_name) : nullptr;
}

int chunk_number(const nbt::CompoundView& parent, std::string_view name, int reach) {
    const std::int64_t value = parent.integer(name);
    if (value < -reach || value >= reach) parent.fail(fmt::format("damaged: its {} is {}", name, value));
    return static_cast<int>(value);
}

// One of the arrays that hold some bits of each cell's number. If it is absent, they are all 0.
class SectionBits {
public:
    SectionBits(const nbt::CompoundView& section, std::string_view name, int bits, bool required = false)
        : bits_(bits) {
        if (!required && !section.has(name)) return;
        bytes_ = section.array(name, nbt::kBytes);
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

// The game has "Blocks", "Add" and "Data". NotEnoughIDs and EndlessIDs have the wider arrays.
SectionCells decode_numeric_section(const nbt::CompoundView& section, LegacyDecoder& decoder) {
    const SectionBits wide_ids(section, "Blocks16", 16);
    const SectionBits wide_data(section, "Data16", 16);
    const SectionBits ids(section, "Blocks", 8, wide_ids.empty());
    const SectionBits data(section, "Data", 4, wide_data.empty());
    const SectionBits from_bit_8(section, "Add", 4);
    const SectionBits from_bit_12(section, section.has("Add2") ? "Add2" : "BlocksB2Hi", 4);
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
SectionCells decode_numeric_palette_section(const nbt::CompoundView& section, LegacyDecoder& decoder) {
    const nbt::Tag palette_tag = section.get("Palette", nbt::kInts).decode();
    const nbt::IntArray& palette = *palette_tag.as<nbt::IntArray>();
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

AnvilSection decode_named_section(const nbt::CompoundView& states, std::string_view palette_name,
                                  std::string_view data_name, const PaletteCache& palettes,
                                  std::optional<int> data_version) {
    const std::vector<nbt::TagView> entries = states.list(palette_name);
    if (entries.empty() || entries.size() > limits::kBlockStates)
        states.fail(fmt::format("damaged: a section's palette has {} entries", entries.size()));
    std::vector<BlockId> palette = palettes.read(entries, data_version, states.file());
    if (palette.size() == 1) return AnvilSection(palette.front());
    return {std::move(palette), states.array(data_name, nbt::kLongs), states};
}

// From the lowest up, and without those that hold only light.
std::map<int, nbt::CompoundView> sections_with_blocks(const nbt::CompoundView& level) {
    std::map<int, nbt::CompoundView> sections;
    const std::string_view name = level.has("sections") ? "sections" : "Sections";
    if (!level.has(name)) return sections;
    level.for_each_child(name, [&](nbt::CompoundView section) {
        const auto has = [&](std::string_view tag) { return section.has(tag); };
        if (!has("block_states") && !has("Palette") && !has("Blocks") && !has("Blocks16")) return;
        const int y = chunk_number(section, "Y", kSectionReach);
        sections.insert_or_assign(y, std::move(section));
    });
    return sections;
}

nbt::Fields level_of_chunk(const nbt::Compound& root, std::string_view name) {
    const auto* wrapped = root.find<nbt::Compound>("Level");
    return {wrapped != nullptr ? *wrapped : root, name};
}

void apply_legacy_block_entities(const nbt::CompoundView& level, const BlockReader& reader,
                                 std::map<int, SectionCells>& sections) {
    if (sections.empty() || !level.has("TileEntities", nbt::kList)) return;
    const nbt::Tag list = level.get("TileEntities", nbt::kList).decode();
    for (const BlockEntity& entity : block_entities_in(list.as<nbt::List>(), 0)) {
        const auto section = sections.find(entity.position.y >> 4);
        if (section == sections.end()) continue;
        const glm::ivec3 inner = entity.position & (kSectionSide - 1);
        BlockId& block = section->second[inner.y * kSectionLayerCells + inner.z * kSectionSide + inner.x];
        block = with_legacy_block_entity(block, entity.data, reader);
    }
}

}  // namespace

AnvilChunk ChunkDecoder::decode(ByteSpan tags, std::string_view name) const {
    constexpr int kChunkReach = limits::kCoordinate / kSectionSide;
    const nbt::CompoundView root = nbt::CompoundView::root_of(tags, name);
    const nbt::CompoundView level = root.has("Level", nbt::kCompound) ? root.child("Level") : root;
    if (level.has("Blocks")) {
        level.fail(
            "is in the McRegion format, from before Minecraft 1.2; open the world once in a later version "
            "to convert it");
    }
    if (!level.has("xPos")) level.fail("holds no terrain; a save keeps that in its \"region\" folder");

    const std::optional<int> version = as_data_version(root.find_integer("DataVersion"));
    AnvilChunk chunk{
        .position = {chunk_number(level, "xPos", kChunkReach), chunk_number(level, "zPos", kChunkReach)},
        .data_version = version.value_or(0)};
    std::optional<LegacyDecoder> legacy;
    const auto decoder = [&]() -> LegacyDecoder& {
        return legacy ? *legacy : legacy.emplace(*reader_, *ids_);
    };
    std::map<int, SectionCells> numeric;
    const std::map<int, nbt::CompoundView> sections = sections_with_blocks(level);
    for (const auto& [y, section] : sections) {
        if (section.has("block_states")) {
            chunk.sections.emplace(y, decode_named_section(section.child("block_states"), "palette", "data",
                                                           palettes_, version));
        } else if (section.has("Palette", nbt::kInts)) {
            numeric.emplace(y, decode_numeric_palette_section(section, decoder()));
        } else if (section.has("Palette")) {
            chunk.sections.emplace(
                y, decode_named_section(section, "Palette", "BlockStates", palettes_, version));
        } else {
            numeric.emplace(y, decode_numeric_section(section, decoder()));
        }
    }
    apply_legacy_block_entities(level, *reader_, numeric);
    for (const auto& [y, cells] : numeric) chunk.sections.emplace(y, cells);
    std::erase_if(chunk.sections, [](const auto& entry) { return entry.second.is_air(); });
    chunk.biomes = decode_surface_biomes(level, sections, chunk);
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
