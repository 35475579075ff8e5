#include "voxatlas/formats/litematic.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/formats/detail/minecraft_export.hpp"
#include "voxatlas/formats/detail/minecraft_import.hpp"
#include "voxatlas/formats/detail/packed_indices.hpp"
#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas {
namespace {

glm::ivec3 litematic_vector(const nbt::Fields& region, std::string_view name) {
    const std::optional<glm::ivec3> vector = detail::xyz_in(*region.child(name));
    if (!vector) region.fail(fmt::format("damaged: a region's {} is incomplete or out of range", name));
    return *vector;
}

void read_litematic_cells(const nbt::Fields& region, const Box& box, detail::MinecraftImport& gathered) {
    if (box.empty()) return;
    const glm::ivec3 size = box.size();
    const auto& states = region.get<nbt::List>("BlockStatePalette");
    const auto& longs = region.get<nbt::LongArray>("BlockStates");
    const detail::IndexPacking packing(states.size());
    // The first test keeps the count of cells in range for the second.
    if (box.cells() > 64 * static_cast<double>(longs.size()) ||
        packing.longs_for(static_cast<std::uint64_t>(box.cells())) != longs.size()) {
        region.fail(fmt::format("damaged: a region's size is {}x{}x{}, but it has {} bytes of block data",
                                size.x, size.y, size.z, longs.size() * sizeof(std::int64_t)));
    }
    const std::vector<BlockId> palette = gathered.intern_palette(region, states);
    std::uint64_t cell = 0;
    for (int y = box.min.y; y < box.max.y; ++y) {
        for (int z = box.min.z; z < box.max.z; ++z) {
            for (int x = box.min.x; x < box.max.x; ++x) {
                const std::uint32_t index = packing.get(longs, cell++);
                if (index >= palette.size()) detail::fail_palette_index(region, index);
                gathered.build().set({x, y, z}, palette[index]);
            }
        }
    }
}

// A region reaches from Position, backward where its Size is negative. Blocks and block entities count
// from its lowest corner, but entities from Position.
void read_litematic_region(const nbt::Fields& region, detail::MinecraftImport& gathered) {
    const glm::ivec3 position = litematic_vector(region, "Position"), size = litematic_vector(region, "Size");
    const glm::ivec3 corner = position + glm::min(size + 1, 0);
    read_litematic_cells(region, {corner, corner + glm::abs(size)}, gathered);
    for (const nbt::Tag& tag : detail::optional_list(region, "TileEntities")) {
        const nbt::Compound& data = *region.element(tag, "TileEntities");
        gathered.add_block_entity(detail::xyz_in(data), data, corner);
    }
    for (const nbt::Tag& tag : detail::optional_list(region, "Entities")) {
        const nbt::Compound& data = *region.element(tag, "Entities");
        gathered.add_entity(detail::entity_position_in(data.find_tag("Pos")), data, position);
    }
}

// Litematica refuses versions later than its own, so each game gets the one of its day.
int litematic_version_for(int data_version) {
    constexpr int kMinecraft118 = 2860, kMinecraft1205 = 3837;
    return data_version >= kMinecraft1205 ? 7 : data_version >= kMinecraft118 ? 6 : 5;
}

nbt::Compound litematic_region(const detail::MinecraftExport& build) {
    nbt::List block_entities, entities;
    for (auto& [position, data] : build.block_entities())
        block_entities.emplace_back(detail::with_xyz(position, std::move(data)));
    for (const Entity& entity : build.entities()) entities.emplace_back(entity.data);

    nbt::Compound region;
    region.set("Position", detail::with_xyz({0, 0, 0}))
        .set("Size", detail::with_xyz(build.size()))
        .set("BlockStatePalette", build.palette_list())
        .set("TileEntities", std::move(block_entities))
        .set("Entities", std::move(entities))
        .set("PendingBlockTicks", nbt::List())
        .set("PendingFluidTicks", nbt::List())
        .set("BlockStates", build.packed_cells());
    return region;
}

Bytes encode_litematic(const detail::MinecraftExport& build) {
    const std::string name = "Build";
    nbt::Compound metadata, regions;
    // No clock times, so that the same build gives the same bytes.
    metadata.set("Name", name)
        .set("Author", std::string("voxatlas"))
        .set("Description", std::string())
        .set("RegionCount", 1)
        .set("TotalVolume", build.dense_cell_count())
        .set("TotalBlocks", static_cast<std::int32_t>(build.block_count()))
        .set("EnclosingSize", detail::with_xyz(build.size()))
        .set("TimeCreated", std::int64_t{0})
        .set("TimeModified", std::int64_t{0});
    regions.set(name, litematic_region(build));

    nbt::Document document;
    document.root.set("Version", litematic_version_for(build.data_version()))
        .set("SubVersion", 1)
        .set("MinecraftDataVersion", build.data_version())
        .set("Metadata", std::move(metadata))
        .set("Regions", std::move(regions));
    return nbt::write(document);
}

}  // namespace

WorldFile read_litematic(const nbt::Document& document, std::string_view file, const OpenOptions& options) {
    const nbt::Fields root(document.root, file);
    detail::MinecraftImport gathered(file, options);
    for (const nbt::Entry& region : root.get<nbt::Compound>("Regions").entries)
        read_litematic_region(root.element(region.value, "Regions"), gathered);
    const std::optional<std::int64_t> version = root->find_integer("Version");
    return gathered.finish(
        version ? fmt::format("Litematica schematic {}", *version) : "Litematica schematic",
        root->find_integer("MinecraftDataVersion"));
}

Bytes write_litematic(const WorldFile& world, const SaveOptions& options) {
    return detail::MinecraftExport(world, options).to_file(encode_litematic);
}

}  // namespace voxatlas
