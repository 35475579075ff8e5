#include "voxatlas/formats/anvil.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/detail/anvil_biomes.hpp"
#include "voxatlas/formats/detail/anvil_chunk.hpp"
#include "voxatlas/formats/detail/anvil_region.hpp"
#include "voxatlas/formats/detail/level_dat.hpp"
#include "voxatlas/formats/detail/minecraft_import.hpp"

namespace voxatlas {
namespace {

void place_anvil_sections(const detail::AnvilChunk& chunk, Build& build) {
    for (const auto& [y, section] : chunk.sections) {
        const glm::ivec3 corner = glm::ivec3(chunk.position.x, y, chunk.position.y) * detail::kSectionSide;
        for (int cell = 0; cell < detail::kSectionCells; ++cell)
            build.set(corner + detail::position_in_section(cell), section.block(cell));
    }
}

void place_anvil_biomes(const detail::AnvilChunk& chunk, Build& build) {
    for (int index = 0; index < std::ssize(chunk.biomes); ++index)
        build.set_biome(detail::biome_cell_in_chunk(chunk.position, index), chunk.biomes[index]);
}

void warn_of_damaged_chunks(const std::vector<std::string>& causes, const Warn& warn) {
    constexpr std::size_t kMostListed = 3;
    if (causes.size() > kMostListed) {
        warn(
            fmt::format("{}; it and {} more damaged chunks are left out", causes.front(), causes.size() - 1));
        return;
    }
    for (const std::string& cause : causes) warn(cause + "; it is left out");
}

// A region that still lies in its save has the ids of that save's mods.
detail::LegacyIds ids_of_save_with(const std::filesystem::path& region_file) {
    const std::filesystem::path folder = detail::normal_path(region_file).parent_path();
    if (folder.filename() != "region") return {};
    const std::shared_ptr<const detail::SaveTree> tree = detail::SaveTree::on_disk();
    return detail::read_level_facts(*tree, detail::dimension_at(*tree, folder), {}).ids;
}

}  // namespace

bool looks_like_region(ByteSpan start, std::uint64_t file_size) {
    // Were every chunk as large as an entry can say, the file would end here.
    constexpr std::uint32_t kLastSector = detail::kRegionSlots * 256;
    if (start.size() < detail::kRegionHeaderBytes) return false;
    detail::RegionTable table = detail::read_region_table(start, "");
    std::ranges::sort(table, {}, &detail::RegionEntry::sector);

    // Entries past the end of the file count as sound, so that a cut-off region still opens.
    int used = 0, sound = 0;
    std::uint32_t first_free = detail::kRegionHeaderBytes / detail::kRegionSectorBytes;
    for (const detail::RegionEntry& entry : table) {
        if (entry.used()) ++used;
        if (entry.sectors == 0 || entry.sector < first_free || entry.sector > kLastSector) continue;
        if (sound == 0 && entry.sector * detail::kRegionSectorBytes > file_size) return false;
        first_free = entry.sector + entry.sectors;
        ++sound;
    }
    return used == 0 ? file_size % detail::kRegionSectorBytes == 0 : 2 * sound >= used;
}

WorldFile read_region(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    const auto read_at = [bytes](std::uint64_t offset, std::span<std::uint8_t> into) {
        std::ranges::copy(bytes.subspan(offset, into.size()), into.begin());
    };
    const detail::Region region(file, bytes.size(), read_at, read_file);
    const detail::LegacyIds ids = ids_of_save_with(file);
    detail::MinecraftImport gathered(file, options, std::nullopt);
    const detail::ChunkDecoder decoder(gathered.reader(), ids);

    std::vector<int> versions;
    std::vector<std::string> damage;
    for (int slot = 0; slot < detail::kRegionSlots; ++slot) {
        if (!region.has(slot)) continue;
        detail::AnvilChunk chunk;
        try {
            const Bytes tags = region.read(slot);
            const std::string name = region.name_of(slot);
            chunk = decoder.decode(tags, name);
            const nbt::Compound root = nbt::read_plain(tags, name).root;
            gathered.add(detail::decode_block_entities(root, name), detail::decode_entities(root, name));
            place_anvil_biomes(chunk, gathered.build());
        } catch (const Error& error) {
            damage.emplace_back(error.what());
            continue;
        }
        place_anvil_sections(chunk, gathered.build());
        versions.push_back(chunk.data_version);
    }
    if (versions.empty()) {
        throw Error(damage.empty()
                        ? fmt::format("{}: is a region with no chunks; open the save's folder instead", file)
                        : fmt::format("{}: no chunk can be read; the first says: {}", file, damage.front()));
    }
    if (options.warn) warn_of_damaged_chunks(damage, options.warn);

    WorldFile world = gathered.finish(
        fmt::format("Minecraft region, {} chunk{}", versions.size(), versions.size() == 1 ? "" : "s"));
    if (const int newest = std::ranges::max(versions); newest >= kFlatteningVersion)
        world.data_version = newest;
    return world;
}

}  // namespace voxatlas
