#include "voxatlas/formats/sponge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/blocks/biome_table.hpp"
#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/formats/detail/export_scan.hpp"
#include "voxatlas/formats/detail/minecraft_export.hpp"
#include "voxatlas/formats/detail/minecraft_import.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas {
namespace {

// An index is a varint: seven bits a byte, the lowest first, and the top bit set if more follow.
constexpr int kSpongeMoreBit = 0x80;

std::int64_t read_sponge_index(ByteReader& in) {
    std::int64_t index = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const int byte = in.byte("block data");
        index |= std::int64_t{byte & ~kSpongeMoreBit} << shift;
        if (byte < kSpongeMoreBit) return index;
    }
    in.fail("damaged: a palette index is longer than five bytes");
}

Bytes sponge_index_bytes(std::uint32_t index) {
    Bytes bytes;
    for (; index >= kSpongeMoreBit; index >>= 7) bytes.push_back(index | kSpongeMoreBit);
    bytes.push_back(index);
    return bytes;
}

class SpongeReader {
public:
    SpongeReader(const nbt::Fields& schematic, std::string_view file, const OpenOptions& options)
        : schematic_(schematic),
          file_(file),
          version_(
              schematic->find_integer("Version").value_or(schematic->find_tag("Blocks") != nullptr ? 3 : 2)),
          size_(side("Width"), side("Height"), side("Length")),
          import_(file, options, detail::data_version_in(*schematic)) {}

    WorldFile read() {
        if (version_ < 1 || version_ > 3)
            schematic_.fail(
                fmt::format("is a Sponge schematic of version {}; voxatlas reads 1 to 3", version_));
        if (version_ < 3) {
            read_blocks(schematic_, "BlockData");
        } else if (schematic_->find_tag("Blocks") != nullptr) {
            read_blocks(schematic_.child("Blocks"), "Data");
        }
        if (const auto* biomes = schematic_->find<nbt::Compound>("Biomes")) {
            read_biomes(biomes->find<nbt::Compound>("Palette"), biomes->find<Bytes>("Data"), size_.y);
        } else {
            read_biomes(schematic_->find<nbt::Compound>("BiomePalette"), schematic_->find<Bytes>("BiomeData"),
                        1);
        }
        for (const nbt::Tag& tag : detail::optional_list(schematic_, "Entities"))
            read_entity(*schematic_.element(tag, "Entities"));
        return import_.finish(fmt::format("Sponge schematic {}", version_));
    }

private:
    // Sides are unsigned, and NBT's shorts are not.
    [[nodiscard]] int side(std::string_view name) const {
        if (const auto* value = schematic_->find<std::int16_t>(name))
            return static_cast<std::uint16_t>(*value);
        const std::int64_t value = schematic_.integer(name);
        if (value < 0 || value > UINT16_MAX)
            schematic_.fail(fmt::format("damaged: its {} is {}", name, value));
        return static_cast<int>(value);
    }

    // By index; there may be gaps.
    std::vector<std::optional<BlockId>> read_palette(const nbt::Fields& palette) {
        constexpr std::int64_t kIndexLimit = 1 << 22;
        std::vector<std::optional<BlockId>> blocks;
        for (const nbt::Entry& entry : palette->entries) {
            const std::int64_t index = entry.value.integer().value_or(-1);
            if (index < 0 || index >= kIndexLimit)
                palette.fail(fmt::format("damaged: a palette index is not from 0 to {}", kIndexLimit - 1));
            if (index >= std::ssize(blocks)) blocks.resize(index + 1);
            if (blocks[index]) palette.fail(fmt::format("damaged: its palette has index {} twice", index));
            blocks[index] = import_.read_state(BlockState::parse(entry.name).text());
        }
        return blocks;
    }

    void read_blocks(const nbt::Fields& owner, std::string_view data_name) {
        read_cells(owner.get<Bytes>(data_name), read_palette(owner.child("Palette")));
        for (const std::string_view list : {"BlockEntities", "TileEntities"}) {
            for (const nbt::Tag& tag : detail::optional_list(owner, list)) {
                const nbt::Compound& record = *owner.element(tag, list);
                import_.add_block_entity(detail::block_position_in(record.find_tag("Pos")), data_of(record));
            }
        }
    }

    void read_cells(const Bytes& data, const std::vector<std::optional<BlockId>>& palette) {
        const std::int64_t cells =
            std::ranges::count_if(data, [](int byte) { return byte < kSpongeMoreBit; });
        if (cells != std::int64_t{size_.x} * size_.y * size_.z) {
            schematic_.fail(fmt::format("damaged: its size is {}x{}x{}, but it has data for {} cells",
                                        size_.x, size_.y, size_.z, cells));
        }
        if (cells == 0) return;
        ByteReader in(data, file_);
        for (int y = 0; y < size_.y; ++y) {
            for (int z = 0; z < size_.z; ++z) {
                for (int x = 0; x < size_.x; ++x) {
                    const std::int64_t index = read_sponge_index(in);
                    const std::optional<BlockId> block =
                        index < std::ssize(palette) ? palette[index] : std::nullopt;
                    if (!block) detail::fail_palette_index(schematic_, index);
                    import_.place({x, y, z}, *block);
                }
            }
        }
    }

    // Version 2 has one layer of them. Damaged biomes are no reason to refuse the blocks.
    void read_biomes(const nbt::Compound* palette, const Bytes* data, int layers) {
        if (palette == nullptr || data == nullptr) return;
        const std::int64_t cells = std::int64_t{size_.x} * layers * size_.z;
        if (std::ranges::count_if(*data, [](int byte) { return byte < kSpongeMoreBit; }) != cells) return;
        std::map<std::int64_t, BiomeId> biomes;
        for (const nbt::Entry& entry : palette->entries)
            biomes[entry.value.integer().value_or(-1)] = BiomeTable::builtin().named(entry.name);
        ByteReader in(*data, file_);
        for (std::int64_t cell = 0; cell < cells; ++cell) {
            const std::int64_t index = read_sponge_index(in);
            const glm::ivec3 position(cell % size_.x, cell / size_.x / size_.z, cell / size_.x % size_.z);
            if (position.x % 4 != 0 || position.z % 4 != 0) continue;
            // The highest block has the last word.
            const auto biome = biomes.find(index);
            if (biome != biomes.end() && (position.y == 0 || import_.build().get(position) != kAir))
                import_.build().set_biome({position.x / 4, position.z / 4}, biome->second);
        }
    }

    // Version 3 wraps Minecraft's own tags in Data; before it, they lie beside the schematic's.
    [[nodiscard]] nbt::Compound data_of(const nbt::Compound& record) const {
        const auto* wrapped = version_ == 3 ? record.find<nbt::Compound>("Data") : nullptr;
        nbt::Compound data = wrapped != nullptr ? *wrapped : record;
        if (wrapped == nullptr) {
            for (const std::string_view name : {"Id", "Pos", "ContentVersion"}) data.erase(name);
        }
        if (const auto* id = record.find<std::string>("Id")) data.set("id", *id);
        return data;
    }

    void read_entity(const nbt::Compound& record) {
        std::optional<glm::dvec3> position = detail::entity_position_in(record.find_tag("Pos"));
        nbt::Compound data = data_of(record);
        if (position && data.find_tag("Pos") == nullptr) data.set("Pos", detail::position_list(*position));
        // Before version 3 WorldEdit wrote positions in the world, where the box began at Offset.
        const std::optional<glm::ivec3> offset = detail::block_position_in(schematic_->find_tag("Offset"));
        if (version_ < 3 && position && offset) {
            const Box in_world{*offset - 1, *offset + size_ + 1};
            if (in_world.contains(glm::floor(*position))) *position -= glm::dvec3(*offset);
        }
        import_.add_entity(position, std::move(data));
    }

    nbt::Fields schematic_;
    std::string_view file_;
    std::int64_t version_;
    glm::ivec3 size_;
    detail::MinecraftImport import_;
};

void encode_sponge_cells(const detail::MinecraftExport& build, nbt::Writer& out) {
    const detail::LayeredCells cells = build.layered_cells();
    std::vector<Bytes> varints;
    std::uint64_t size = build.cell_count();
    for (const std::uint64_t count : cells.counts()) {
        varints.push_back(sponge_index_bytes(varints.size()));
        size += count * (varints.back().size() - 1);
    }
    out.open_bytes("BlockData", size);
    const auto put_run = [&](int index, std::uint64_t length) {
        for (; length > 0; --length) {
            for (const std::uint8_t byte : varints[index]) out.put(byte);
        }
    };
    cells.for_each_run(put_run, build.last_stage());
}

nbt::Compound sponge_record(nbt::Compound data) {
    if (const auto* id = data.find<std::string>("id")) data.set("Id", *id);
    data.erase("id");
    return data;
}

// Version 2, which every WorldEdit since Minecraft 1.14 reads, as do most other programs.
void encode_sponge(const detail::MinecraftExport& build, nbt::Writer& out) {
    out.add("Version", 2);
    out.add("DataVersion", build.data_version());
    out.add("Width", static_cast<std::int16_t>(build.size().x));
    out.add("Height", static_cast<std::int16_t>(build.size().y));
    out.add("Length", static_cast<std::int16_t>(build.size().z));
    out.add("Offset", nbt::IntArray{0, 0, 0});
    out.add("PaletteMax", static_cast<std::int32_t>(build.states().size()));
    out.open_compound("Palette");
    std::int32_t index = 0;
    for (const std::string& state : build.states()) out.add(state, index++);
    out.close_compound();

    out.open_list("BlockEntities", build.block_entities().size());
    for (const BlockEntity& entity : build.block_entities()) {
        const glm::ivec3 at = entity.position;
        out.add_element(sponge_record(build.data_of(entity)).set("Pos", nbt::IntArray{at.x, at.y, at.z}));
    }
    out.open_list("Entities", build.entities().size());
    for (const Entity& entity : build.entities()) {
        nbt::Compound record = sponge_record(entity.data);
        // WorldEdit refuses the whole file if an entity has none.
        if (record.find_tag("Rotation") == nullptr) record.set("Rotation", nbt::List{0.0F, 0.0F});
        out.add_element(record);
    }
    encode_sponge_cells(build, out);
}

}  // namespace

WorldFile read_sponge(const nbt::Document& document, std::string_view file, const OpenOptions& options) {
    const nbt::Fields root(document.root, file);
    return SpongeReader(root->find_tag("Schematic") != nullptr ? root.child("Schematic") : root, file,
                        options)
        .read();
}

Bytes write_sponge(const WorldFile& world, const SaveOptions& options) {
    const auto fits = [&](const Box& box, std::uint64_t /*blocks*/) {
        if (std::max({box.size().x, box.size().y, box.size().z}) > UINT16_MAX)
            detail::fail_too_large(options.file, box,
                                   fmt::format("a Sponge schematic holds {} a side", UINT16_MAX));
        detail::require_dense_box(box, options.file);
    };
    return detail::MinecraftExport::write(world, options, fits, "Schematic", encode_sponge);
}

}  // namespace voxatlas
