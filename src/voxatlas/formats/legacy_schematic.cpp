#include "voxatlas/formats/legacy_schematic.hpp"
#include "voxatlas/core/limits.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/core/text.hpp"
#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/detail/legacy_entities.hpp"
#include "voxatlas/world/build.hpp"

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
        if (const auto* added = root->find<Bytes>("AddBlocks")) high_bits_ = *added;
        require(high_bits_.empty() || high_bits_.size() * 2 >= cells, "AddBlocks", high_bits_);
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

    [[nodiscard]] int id_of(std::size_t cell) const {
        if (high_bits_.empty()) return ids_[cell];
        const int pair = high_bits_[cell / 2];
        return ids_[cell] | (cell % 2 == low_half_parity_ ? pair & 15 : pair >> 4) << 8;
    }

    glm::ivec3 size_;
    ByteSpan ids_;
    ByteSpan data_;
    ByteSpan high_bits_;
    std::size_t low_half_parity_;
};

// A game with mods numbers its blocks as it likes, so some tools list the names.
void assign_mcedit_names(const nbt::Compound& root, detail::LegacyDecoder& decoder) {
    const auto assign = [&](std::optional<std::int64_t> id, const std::string* name) {
        if (id && *id >= 0 && *id < detail::kLegacyIds && name != nullptr)
            decoder.assign(static_cast<int>(*id), *name);
    };
    if (const auto* ids = root.find<nbt::Compound>("SchematicaMapping")) {
        for (const auto& [name, id] : ids->entries) assign(id.integer(), &name);
    }
    if (const auto* names = root.find<nbt::Compound>("BlockIDs")) {
        for (const auto& [id, name] : names->entries)
            assign(parse_number<std::int64_t>(id), name.as<std::string>());
    }
}

// WorldEdit leaves entities where they stood in the world, and notes where the schematic's corner was.
std::vector<Entity> read_mcedit_entities(const nbt::Compound& root) {
    const glm::dvec3 corner(root.find_integer("WEOriginX").value_or(0),
                            root.find_integer("WEOriginY").value_or(0),
                            root.find_integer("WEOriginZ").value_or(0));
    std::vector<Entity> entities = detail::entities_in(root.find<nbt::List>("Entities"));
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

    const auto build = std::make_shared<Build>(std::string(file), options.blocks);
    detail::LegacyDecoder decoder([&](std::string_view state) { return build->intern(state); });
    assign_mcedit_names(root, decoder);
    cells.place(decoder, *build);
    build->finish();

    // No data version fits: the block states are today's, and the entities are still those of 1.12.
    WorldFile world{.format = "MCEdit schematic",
                    .source = build,
                    .block_entities = detail::block_entities_in(root.find<nbt::List>("TileEntities")),
                    .entities = read_mcedit_entities(root)};
    detail::move_entities_with_build(world, build->origin());
    return world;
}

}  // namespace voxatlas
