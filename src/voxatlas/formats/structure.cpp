#include "voxatlas/formats/structure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "voxatlas/formats/detail/export_scan.hpp"
#include "voxatlas/formats/detail/minecraft_export.hpp"
#include "voxatlas/formats/detail/minecraft_import.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas {
namespace {

// Shipwrecks have several palettes, of which the game picks one.
const nbt::List& structure_palette(const nbt::Fields& root) {
    const auto* choices = root->find<nbt::List>("palettes");
    const auto* first = choices == nullptr || choices->empty() ? nullptr : choices->front().as<nbt::List>();
    return first != nullptr ? *first : root.get<nbt::List>("palette");
}

void read_structure_blocks(const nbt::Fields& root, detail::MinecraftImport& gathered) {
    const std::optional<glm::ivec3> size = detail::block_position_in(root->find_tag("size"));
    if (!size) root.fail("damaged: its size is incomplete or out of range");
    const Box box{{0, 0, 0}, *size};
    const std::vector<BlockId> palette = gathered.read_palette(root, structure_palette(root));
    root.for_each_element("blocks", [&](const nbt::Fields& block) {
        const std::optional<glm::ivec3> position = detail::block_position_in(block->find_tag("pos"));
        if (!position || !box.contains(*position))
            root.fail(fmt::format("damaged: a block is not inside its size of {}x{}x{}", size->x, size->y,
                                  size->z));
        const std::int64_t index = block.integer("state");
        if (index < 0 || index >= std::ssize(palette)) detail::fail_palette_index(root, index);
        gathered.place(*position, palette[index]);
        if (const auto* data = block->find<nbt::Compound>("nbt")) gathered.add_block_entity(position, *data);
    });
}

void warn_of_structure_size(const detail::MinecraftExport& build) {
    constexpr int kStructureBlockSide = 48;
    const glm::ivec3 size = build.size();
    if (std::max({size.x, size.y, size.z}) <= kStructureBlockSide) return;
    build.warn(fmt::format(
        "is {}x{}x{}, and a structure block saves at most {} a side; load it with /place template", size.x,
        size.y, size.z, kStructureBlockSide));
}

void encode_structure_blocks(const detail::MinecraftExport& build, nbt::Writer& out) {
    std::unordered_map<glm::ivec3, const BlockEntity*, KeyHash> block_entities;
    for (const BlockEntity& entity : build.block_entities()) block_entities.emplace(entity.position, &entity);
    out.open_list("blocks", build.block_count());
    build.for_each_block([&](glm::ivec3 position, int index) {
        nbt::Compound block;
        block.set("pos", detail::position_list(position)).set("state", index);
        if (const auto found = block_entities.find(position); found != block_entities.end())
            block.set("nbt", build.data_of(*found->second));
        out.add_element(block);
    });
}

void encode_structure(const detail::MinecraftExport& build, nbt::Writer& out) {
    warn_of_structure_size(build);
    out.add("DataVersion", build.data_version());
    out.add("size", detail::position_list(build.size()));
    out.add("palette", build.palette_list());
    out.open_list("entities", build.entities().size());
    for (const Entity& entity : build.entities()) {
        out.add_element(
            nbt::Compound()
                .set("pos", detail::position_list(entity.position))
                .set("blockPos", detail::position_list(detail::home_cell(entity.data, entity.position)))
                .set("nbt", entity.data));
    }
    encode_structure_blocks(build, out);
}

}  // namespace

WorldFile read_structure(const nbt::Document& document, std::string_view file, const OpenOptions& options) {
    const nbt::Fields root(document.root, file);
    detail::MinecraftImport gathered(file, options, detail::data_version_in(*root));
    read_structure_blocks(root, gathered);
    for (const nbt::Tag& tag : detail::optional_list(root, "entities")) {
        const nbt::Compound& record = *root.element(tag, "entities");
        const auto* data = record.find<nbt::Compound>("nbt");
        gathered.add_entity(detail::entity_position_in(record.find_tag("pos")),
                            data != nullptr ? *data : nbt::Compound());
    }
    return gathered.finish("Minecraft structure");
}

Bytes write_structure(const WorldFile& world, const SaveOptions& options) {
    const auto fits = [&](const Box& box, std::uint64_t blocks) {
        constexpr std::uint64_t kBytesPerBlock = 36;
        constexpr std::uint64_t kMostBlocks = INT32_MAX / kBytesPerBlock;
        if (blocks > kMostBlocks)
            detail::fail_too_large(options.file, box,
                                   fmt::format("a structure holds {} blocks", kMostBlocks));
    };
    return detail::MinecraftExport::write(world, options, fits, "", encode_structure);
}

}  // namespace voxatlas
