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
    const std::vector<BlockId> palette = gathered.read_palette(region, states);
    std::uint64_t cell = 0;
    for (int y = box.min.y; y < box.max.y; ++y) {
        for (int z = box.min.z; z < box.max.z; ++z) {
            for (int x = box.min.x; x < box.max.x; ++x) {
                const std::uint32_t index = packing.get(longs, cell++);
                if (index >= palette.size()) detail::fail_palette_index(region, index);
                gathered.place({x, y, z}, palette[index]);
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

// Litematica for Minecraft 1.12 did not always state one.
std::optional<int> litematic_data_version(const nbt::Compound& root) {
    constexpr int kMinecraft112 = 1343;
    constexpr int kFirstFlattenedFormat = 5;
    if (const std::optional<int> stated = detail::data_version_in(root, "MinecraftDataVersion"))
        return stated;
    const bool old = root.find_integer("Version").value_or(kFirstFlattenedFormat) < kFirstFlattenedFormat;
    return old ? std::optional(kMinecraft112) : std::nullopt;
}

// Litematica refuses versions later than its own, so each game gets the one of its day.
int litematic_version_for(int data_version) {
    constexpr int kMinecraft118 = 2860, kMinecraft1205 = 3837;
    return data_version >= kMinecraft1205 ? 7 : data_version >= kMinecraft118 ? 6 : 5;
}

void encode_litematic_cells(const detail::MinecraftExport& build, nbt::Writer& out) {
    const detail::IndexPacking packing(build.states().size());
    out.open_longs("BlockStates", packing.longs_for(build.cell_count()));
    std::uint64_t word = 0;
    int used = 0;
    const auto put_run = [&](std::uint64_t index, std::uint64_t length) {
        for (; length > 0; --length) {
            word |= index << used;
            used += packing.bits();
            if (used < 64) continue;
            out.put(word);
            used -= 64;
            word = index >> (packing.bits() - used);
        }
    };
    build.layered_cells().for_each_run(put_run, build.last_stage());
    if (used > 0) out.put(word);
}

void encode_litematic_region(const detail::MinecraftExport& build, nbt::Writer& out) {
    out.add("Position", detail::with_xyz({0, 0, 0}));
    out.add("Size", detail::with_xyz(build.size()));
    out.add("BlockStatePalette", build.palette_list());
    out.open_list("TileEntities", build.block_entities().size());
    for (const BlockEntity& entity : build.block_entities())
        out.add_element(detail::with_xyz(entity.position, build.data_of(entity)));
    out.open_list("Entities", build.entities().size());
    for (const Entity& entity : build.entities()) out.add_element(entity.data);
    out.add("PendingBlockTicks", nbt::List());
    out.add("PendingFluidTicks", nbt::List());
    encode_litematic_cells(build, out);
}

void encode_litematic(const detail::MinecraftExport& build, nbt::Writer& out) {
    const std::string name = "Build";
    nbt::Compound metadata;
    // No clock times, so that the same build gives the same bytes.
    metadata.set("Name", name)
        .set("Author", std::string("voxatlas"))
        .set("Description", std::string())
        .set("RegionCount", 1)
        .set("TotalVolume", static_cast<std::int32_t>(build.cell_count()))
        .set("TotalBlocks", static_cast<std::int32_t>(build.block_count()))
        .set("EnclosingSize", detail::with_xyz(build.size()))
        .set("TimeCreated", std::int64_t{0})
        .set("TimeModified", std::int64_t{0});

    out.add("Version", litematic_version_for(build.data_version()));
    out.add("SubVersion", 1);
    out.add("MinecraftDataVersion", build.data_version());
    out.add("Metadata", std::move(metadata));
    out.open_compound("Regions");
    out.open_compound(name);
    encode_litematic_region(build, out);
    out.close_compound();
    out.close_compound();
}

}  // namespace

WorldFile read_litematic(const nbt::Document& document, std::string_view file, const OpenOptions& options) {
    const nbt::Fields root(document.root, file);
    detail::MinecraftImport gathered(file, options, litematic_data_version(*root));
    for (const nbt::Entry& region : root.get<nbt::Compound>("Regions").entries)
        read_litematic_region(root.element(region.value, "Regions"), gathered);
    const std::optional<std::int64_t> version = root->find_integer("Version");
    return gathered.finish(version ? fmt::format("Litematica schematic {}", *version)
                                   : "Litematica schematic");
}

Bytes write_litematic(const WorldFile& world, const SaveOptions& options) {
    const auto fits = [&](const Box& box, std::uint64_t /*blocks*/) {
        detail::require_dense_box(box, options.file);
    };
    return detail::MinecraftExport::write(world, options, fits, "", encode_litematic);
}

}  // namespace voxatlas
