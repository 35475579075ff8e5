#include "voxatlas/formats/structure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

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
    const std::vector<BlockId> palette = gathered.intern_palette(root, structure_palette(root));
    for (const nbt::Tag& tag : root.get<nbt::List>("blocks")) {
        const nbt::Fields block = root.element(tag, "blocks");
        const std::optional<glm::ivec3> position = detail::block_position_in(block->find_tag("pos"));
        if (!position || !box.contains(*position))
            root.fail(fmt::format("damaged: a block is not inside its size of {}x{}x{}", size->x, size->y,
                                  size->z));
        const std::int64_t index = block.integer("state");
        if (index < 0 || index >= std::ssize(palette)) detail::fail_palette_index(root, index);
        gathered.build().set(*position, palette[index]);
        if (const auto* data = block->find<nbt::Compound>("nbt")) gathered.add_block_entity(position, *data);
    }
}

void check_structure_size(const detail::MinecraftExport& build) {
    constexpr int kStructureBlockSide = 48;
    constexpr std::uint64_t kBytesPerBlock = 36, kTagsPerBlock = 6;
    if (build.block_count() * kBytesPerBlock > INT32_MAX)
        build.fail_too_large(fmt::format("a structure holds {} blocks", INT32_MAX / kBytesPerBlock));
    const glm::ivec3 size = build.size();
    if (std::max({size.x, size.y, size.z}) > kStructureBlockSide) {
        build.warn(fmt::format(
            "is {}x{}x{}, and a structure block saves at most {} a side; load it with /place template",
            size.x, size.y, size.z, kStructureBlockSide));
    }
    if (build.block_count() * kTagsPerBlock > limits::kNbtTags) {
        build.warn(
            fmt::format("voxatlas cannot open a structure of more than {} blocks again; .schem has room",
                        limits::kNbtTags / kTagsPerBlock));
    }
}

nbt::List structure_entities(const detail::MinecraftExport& build) {
    nbt::List list;
    for (const auto& [position, data] : build.entities()) {
        nbt::Compound record;
        record.set("pos", detail::position_list(position))
            .set("blockPos", detail::position_list(detail::home_cell(data, position)))
            .set("nbt", data);
        list.emplace_back(std::move(record));
    }
    return list;
}

// Adds the blocks to an encoded document whose last tag is their empty list. They are encoded one at a
// time, since a tree of them all would take ten times the memory.
void append_structure_blocks(const detail::MinecraftExport& build, Bytes& out) {
    // What stands before the tags of a nameless document, and an empty list's type and length.
    constexpr int kDocumentHead = 3, kListHead = 5;
    const std::uint8_t compound_type = out.front(), end_of_document = out.back();
    out.pop_back();
    const std::size_t list_head = out.size() - kListHead;

    std::unordered_map<glm::ivec3, nbt::Compound, KeyHash> block_entities;
    for (auto& [position, data] : build.block_entities()) block_entities.emplace(position, std::move(data));
    std::uint32_t count = 0;
    build.for_each_block([&](glm::ivec3 position, int index) {
        nbt::Document block;
        block.root.set("pos", detail::position_list(position)).set("state", index);
        if (const auto found = block_entities.find(position); found != block_entities.end())
            block.root.set("nbt", std::move(found->second));
        const Bytes encoded = nbt::write(block);
        out.insert(out.end(), encoded.begin() + kDocumentHead, encoded.end());
        ++count;
    });
    out[list_head] = compound_type;
    for (int i = 1; i < kListHead; ++i) out[list_head + i] = count >> (32 - 8 * i);
    out.push_back(end_of_document);
}

Bytes encode_structure(const detail::MinecraftExport& build) {
    check_structure_size(build);
    nbt::Document document;
    document.root.set("DataVersion", build.data_version())
        .set("size", detail::position_list(build.size()))
        .set("palette", build.palette_list())
        .set("entities", structure_entities(build))
        .set("blocks", nbt::List());
    Bytes bytes = nbt::write(document);
    append_structure_blocks(build, bytes);
    return bytes;
}

}  // namespace

WorldFile read_structure(const nbt::Document& document, std::string_view file, const OpenOptions& options) {
    const nbt::Fields root(document.root, file);
    detail::MinecraftImport gathered(file, options);
    read_structure_blocks(root, gathered);
    for (const nbt::Tag& tag : detail::optional_list(root, "entities")) {
        const nbt::Compound& record = *root.element(tag, "entities");
        const auto* data = record.find<nbt::Compound>("nbt");
        gathered.add_entity(detail::entity_position_in(record.find_tag("pos")),
                            data != nullptr ? *data : nbt::Compound());
    }
    return gathered.finish("Minecraft structure", root->find_integer("DataVersion"));
}

Bytes write_structure(const WorldFile& world, const SaveOptions& options) {
    return detail::MinecraftExport(world, options).to_file(encode_structure);
}

}  // namespace voxatlas
