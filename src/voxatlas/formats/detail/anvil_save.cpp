#include <fmt/format.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/formats/detail/anvil_source.hpp"

namespace voxatlas {
namespace {

constexpr std::string_view kLevelFile = "level.dat";
constexpr std::string_view kOverworldRegions = "dimensions/minecraft/overworld/region";

struct LevelFacts {
    std::optional<glm::ivec3> spawn;
    std::optional<int> data_version;
};

detail::RegionFiles list_region_files(const std::filesystem::path& folder) {
    detail::RegionFiles files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (const auto position = detail::region_position(entry->path()))
            files.emplace(std::pair(position->y, position->x), entry->path());
    }
    return files;
}

// Servers keep the Nether and the End as saves of their own, which hold only a DIM folder.
detail::RegionFiles find_region_files(const std::filesystem::path& folder) {
    for (const std::string_view inner : std::initializer_list<std::string_view>{
             kOverworldRegions, "region", "", "DIM-1/region", "DIM1/region"}) {
        detail::RegionFiles files = list_region_files(folder / inner);
        if (!files.empty()) return files;
    }
    return {};
}

bool is_level_file(const std::filesystem::path& path) {
    return path.filename() == kLevelFile && file_status(path).has_value();
}

// Only the overworld's regions lead to a file that exists, and only they have the spawn.
std::filesystem::path level_file_for(const std::filesystem::path& region_file) {
    std::error_code ignored;
    const std::filesystem::path folder =
        std::filesystem::absolute(region_file, ignored).lexically_normal().parent_path();
    const bool nested = folder.generic_string().ends_with(kOverworldRegions);
    return (folder / (nested ? "../../../.." : "..") / kLevelFile).lexically_normal();
}

std::optional<glm::ivec3> spawn_in_level(const nbt::Compound& data) {
    if (const auto* spawn = data.find<nbt::Compound>("spawn")) {
        const auto* dimension = spawn->find<std::string>("dimension");
        const auto* position = spawn->find<nbt::IntArray>("pos");
        if (dimension != nullptr && *dimension != "minecraft:overworld") return std::nullopt;
        if (position != nullptr && position->size() == 3)
            return glm::ivec3((*position)[0], (*position)[1], (*position)[2]);
    }
    const auto x = data.find_integer("SpawnX"), y = data.find_integer("SpawnY"),
               z = data.find_integer("SpawnZ");
    return x && y && z ? std::optional(glm::ivec3(*x, *y, *z)) : std::nullopt;
}

LevelFacts read_level_facts(const std::filesystem::path& path, const Warn& warn) {
    if (!file_status(path)) return {};
    try {
        const std::string name = path.string();
        const nbt::Document document = nbt::read(read_file(path), name);
        const nbt::Fields data = nbt::Fields(document.root, name).child("Data");
        LevelFacts facts{.spawn = spawn_in_level(*data)};
        const auto version = static_cast<int>(data->find_integer("DataVersion").value_or(0));
        if (version >= detail::kFirstNamedBlocksVersion) facts.data_version = version;
        return facts;
    } catch (const Error& error) {
        if (warn) warn(fmt::format("{}; the spawn point is unknown", error.what()));
        return {};
    }
}

// The spawn, unless the save was trimmed down to some other place.
std::optional<glm::dvec3> entrance_of_save(const detail::AnvilSource& source,
                                           std::optional<glm::ivec3> spawn) {
    constexpr int kSight = 128, kSeaLevel = 64;
    if (spawn && !kWholeWorld.contains(*spawn)) spawn.reset();
    if (spawn && !source.columns_in({*spawn - kSight, *spawn + kSight}).empty())
        return glm::dvec3(*spawn) + glm::dvec3(0.5, 0, 0.5);
    const glm::ivec3 wanted = spawn.value_or(glm::ivec3(0));
    const std::optional<glm::dvec2> place = source.chunk_near({wanted.x, wanted.z});
    return place ? std::optional(glm::dvec3(place->x, kSeaLevel, place->y)) : std::nullopt;
}

}  // namespace

bool is_minecraft_save(const std::filesystem::path& path) {
    return is_level_file(path) || is_level_file(path / kLevelFile) || !find_region_files(path).empty();
}

WorldFile open_minecraft_save(const std::filesystem::path& path, const OpenOptions& options) {
    std::filesystem::path folder = is_level_file(path) ? path.parent_path() : path;
    if (folder.empty()) folder = ".";
    const detail::RegionFiles files = find_region_files(folder);
    if (files.empty()) {
        throw Error(fmt::format(
            "{}: has no region files (r.X.Z.mca); voxatlas reads the saves of Java Edition 1.2 and later",
            path.string()));
    }
    const LevelFacts level = read_level_facts(level_file_for(files.begin()->second), options.warn);
    const auto source = std::make_shared<detail::AnvilSource>(files, options);
    const std::optional<glm::dvec3> entrance = entrance_of_save(*source, level.spawn);
    if (!entrance) throw Error(fmt::format("{}: its regions hold no chunks", path.string()));
    source->set_spawn(*entrance);
    return {.format = fmt::format("Minecraft save, {} region{}", files.size(), files.size() == 1 ? "" : "s"),
            .source = source,
            .spawn = entrance,
            .data_version = level.data_version};
}

}  // namespace voxatlas
