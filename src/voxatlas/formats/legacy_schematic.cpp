#include "voxatlas/formats/legacy_schematic.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/detail/legacy_entities.hpp"
#include "voxatlas/formats/detail/minecraft_import.hpp"

namespace voxatlas {
namespace {

// The arrays of a schematic, checked against its size.
class McEditCells {
public:
    explicit McEditCells(const nbt::Fields& root)
        : size_(side(root, "Width"), side(root, "Height"), side(root, "Length")),
          ids_(root.get<Bytes>("Blocks")),
          data_(root.get<Bytes>("Data")),
          // WorldEdit packs the first of two cells into the low half of a byte, the other tools into the
          // high.
          low_half_parity_(root->find_tag("WEOffsetX") != nullptr ? 0 : 1) {
        const std::size_t cells = static_cast<std::size_t>(size_.x) * size_.y * size_.z;
        const auto require = [&](bool fits, std::string_view name, ByteSpan array) {
            if (fits) return;
            root.fail(fmt::format("damaged: its size is {}x{}x{}, but {} holds {} bytes", size_.x, size_.y,
                                  size_.z, name, array.size()));
        };
        require(ids_.size() == cells, "Blocks", ids_);
        require(data_.size() == cells, "Data", data_);
        const auto added = [&](std::string_view name) {
            const auto* array = root->find<Bytes>(name);
            const ByteSpan bytes = array != nullptr ? ByteSpan(*array) : ByteSpan();
            require(bytes.empty() || bytes.size() * 2 >= cells, name, bytes);
            return bytes;
        };
        high_bits_ = added(root->find_tag("AddBlocks") != nullptr ? "AddBlocks" : "Add");
        top_bits_ = added("AddBlocks2");
    }

    void place(detail::LegacyDecoder& decoder, Build& build) const {
        if (ids_.empty()) return;
        std::size_t cell = 0;
        for (int y = 0; y < size_.y; ++y) {
            std::size_t column = 0;
            for (int z = 0; z < size_.z; ++z) {
                for (int x = 0; x < size_.x; ++x, ++cell, ++column)
                    build.set({x, y, z}, decoder.decode(id_of(cell), data_[cell] & 15, column));
            }
        }
    }

private:
    static int side(const nbt::Fields& root, std::string_view name) {
        return static_cast<std::uint16_t>(root.integer(name));
    }

    [[nodiscard]] int added_bits(ByteSpan array, std::size_t cell) const {
        if (array.empty()) return 0;
        // Some versions of Schematica give each cell a whole byte. WorldEdit adds a spare byte to its halves.
        if (array.size() == ids_.size() && array.size() > 2) return array[cell];
        const int pair = array[cell / 2];
        return cell % 2 == low_half_parity_ ? pair & 15 : pair >> 4;
    }

    [[nodiscard]] int id_of(std::size_t cell) const {
        return ids_[cell] | added_bits(high_bits_, cell) << 8 | added_bits(top_bits_, cell) << 12;
    }

    glm::ivec3 size_;
    ByteSpan ids_;
    ByteSpan data_;
    ByteSpan high_bits_;  // From bit 8 of an id.
    ByteSpan top_bits_;   // From bit 12.
    std::size_t low_half_parity_;
};

// A game with mods numbers its blocks as it likes, so some tools list the names.
detail::LegacyIds read_mcedit_ids(const nbt::Compound& root) {
    detail::LegacyIds ids;
    for (const std::string_view table : {"SchematicaMapping", "BlockMapping"}) {
        const auto* numbers = root.find<nbt::Compound>(table);
        if (numbers == nullptr) continue;
        for (const auto& [name, id] : numbers->entries) {
            // Ids are unsigned, and NBT's shorts are not.
            const auto* narrow = id.as<std::int16_t>();
            ids.assign(narrow != nullptr ? static_cast<std::uint16_t>(*narrow) : id.integer().value_or(-1),
                       name);
        }
    }
    if (const auto* names = root.find<nbt::Compound>("BlockIDs")) {
        for (const auto& [id, name] : names->entries) {
            if (const auto* text = name.as<std::string>())
                ids.assign(parse_number<int>(id).value_or(-1), *text);
        }
    }
    return ids;
}

// WorldEdit leaves entities where they stood in the world, and notes where the schematic's corner was.
std::vector<Entity> read_mcedit_entities(const nbt::Compound& root) {
    const glm::dvec3 corner(root.find_integer("WEOriginX").value_or(0),
                            root.find_integer("WEOriginY").value_or(0),
                            root.find_integer("WEOriginZ").value_or(0));
    std::vector<Entity> entities = detail::entities_in(root.find<nbt::List>("Entities"), 0);
    for (Entity& entity : entities) entity.position -= corner;
    std::erase_if(entities, [](const Entity& entity) {
        return glm::any(glm::greaterThan(glm::abs(entity.position), glm::dvec3(limits::kCoordinate)));
    });
    return entities;
}

}  // namespace

WorldFile read_legacy_schematic(const nbt::Document& document, std::string_view file,
                                const OpenOptions& options) {
    const nbt::Compound& root = document.root;
    const McEditCells cells({root, file});
    const auto* edition = root.find<std::string>("Materials");
    if (options.warn && edition != nullptr && (*edition == "Classic" || *edition == "Pocket")) {
        options.warn(
            fmt::format("{}: its {} ids are read as Java's, so some blocks may be wrong", file, *edition));
    }

    detail::MinecraftImport gathered(file, options, std::nullopt);
    const detail::LegacyIds ids = read_mcedit_ids(root);
    detail::LegacyDecoder decoder(gathered.reader(), ids);
    cells.place(decoder, gathered.build());
    gathered.add(detail::block_entities_in(root.find<nbt::List>("TileEntities"), 0),
                 read_mcedit_entities(root));
    return gathered.finish("MCEdit schematic");
}

}  // namespace voxatlas
