#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/formats/detail/anvil_source.hpp"
#include "voxatlas/formats/detail/chunk_status.hpp"
#include "voxatlas/formats/detail/level_dat.hpp"
#include "voxatlas/formats/detail/player_file.hpp"
#include "voxatlas/formats/unsupported_format.hpp"

namespace voxatlas {
namespace {

constexpr glm::dvec3 kMainEndIsland(0.5, 64, 0.5);

struct SaveFolder {
    std::shared_ptr<const detail::SaveTree> tree;
    std::filesystem::path path;
};

bool is_level_file(const std::filesystem::path& path) {
    return path.filename() == detail::kLevelFile && file_status(path).has_value();
}

SaveFolder save_folder_at(const std::filesystem::path& path) {
    if (is_level_file(path))
        return {detail::SaveTree::on_disk(), path.has_parent_path() ? path.parent_path() : "."};
    if (!file_starts_with(path, "PK")) return {detail::SaveTree::on_disk(), path};
    const std::shared_ptr<const detail::SaveTree> zip = detail::SaveTree::in_zip(path);
    return {zip, detail::find_world_in_zip(*zip, path).value_or(path)};
}

[[noreturn]] void fail_without_regions(const SaveFolder& save, const std::filesystem::path& path) {
    if (const auto format = detail::unsupported_world_in(*save.tree, save.path))
        fail_unsupported_format(path.string(), *format);
    if (const std::filesystem::path level = save.path / detail::kLevelFile; save.tree->status(level)) {
        const Bytes bytes = save.tree->read(level, limits::kUnpackedBytes);
        if (const auto format = unsupported_format_of(bytes, bytes.size()))
            fail_unsupported_format(level.string(), *format);
    }
    throw Error(fmt::format(
        "{}: has no region files (r.X.Z.mca); voxatlas reads the saves of Java Edition 1.2 and later",
        path.string()));
}

const detail::Dimension& choose_dimension(const std::vector<detail::Dimension>& dimensions,
                                          const std::optional<detail::PlayerPlace>& player,
                                          const std::filesystem::path& path, const OpenOptions& options) {
    std::vector<std::string_view> names;
    names.reserve(dimensions.size());
    for (const detail::Dimension& dimension : dimensions) names.push_back(dimension.name);
    if (options.dimension.empty()) {
        if (options.follow_player && player) {
            const auto own = std::ranges::find(dimensions, player->dimension, &detail::Dimension::name);
            if (own != dimensions.end() && own->may_hold_chunks) return *own;
        }
        if (options.warn && names.size() > 1 && names.front() != "overworld") {
            options.warn(fmt::format("{}: its overworld has no chunks, so the first of these is shown: {}",
                                     path.string(), fmt::join(names, ", ")));
        }
        return dimensions.front();
    }
    // A whole name comes before the end of a longer one.
    auto found = std::ranges::find(names, detail::short_dimension_name(options.dimension));
    if (found == names.end()) {
        found = std::ranges::find_if(
            names, [&](std::string_view name) { return detail::names_dimension(options.dimension, name); });
    }
    if (found == names.end()) {
        throw Error(fmt::format("{}: has no dimension \"{}\"; it has {}", path.string(), options.dimension,
                                fmt::join(names, ", ")));
    }
    return dimensions[found - names.begin()];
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

bool lies_in_folder(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path inner = std::filesystem::weakly_canonical(detail::normal_path(path), ignored);
    const std::filesystem::path outer =
        std::filesystem::weakly_canonical(detail::normal_path(folder), ignored);
    return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

// Nothing is ever written into a save.
OpenOptions without_cache_inside(const SaveFolder& save, const detail::Dimension& dimension,
                                 OpenOptions options) {
    if (options.cache_folder.empty()) return options;
    const bool has_level_file = save.tree->status(dimension.level_file).has_value();
    const std::filesystem::path top =
        has_level_file ? detail::normal_path(dimension.level_file).parent_path() : save.path;
    if (lies_in_folder(options.cache_folder, top)) options.cache_folder.clear();
    return options;
}

}  // namespace

bool is_minecraft_save(const std::filesystem::path& path) {
    try {
        const auto [tree, folder] = save_folder_at(path);
        return tree->status(folder / detail::kLevelFile) || !detail::find_dimensions(*tree, folder).empty() ||
               detail::unsupported_world_in(*tree, folder);
    } catch (const Error&) {
        return false;  // A damaged zip, which may as well be a pack. Opening it will say so.
    }
}

bool is_dimension(std::string_view wanted, std::string_view name) {
    return detail::names_dimension(wanted, name);
}

WorldFile open_minecraft_save(const std::filesystem::path& path, const OpenOptions& options) {
    const SaveFolder save = save_folder_at(path);
    const std::vector<detail::Dimension> dimensions = detail::find_dimensions(*save.tree, save.path);
    if (dimensions.empty()) fail_without_regions(save, path);
    const std::optional<detail::PlayerPlace> player =
        detail::find_player(*save.tree, dimensions.front().level_file);
    const detail::Dimension& dimension = choose_dimension(dimensions, player, path, options);
    detail::LevelFacts level = detail::read_level_facts(*save.tree, dimension, options.warn);
    const auto source = std::make_shared<detail::AnvilSource>(
        save.tree, dimension.regions, std::move(level.ids), without_cache_inside(save, dimension, options));
    const std::optional<glm::dvec3> entrance = entrance_of_save(*source, level.spawn);
    if (!entrance) throw Error(fmt::format("{}: its regions hold no chunks", path.string()));
    Entrance way_in{.spawn = *entrance,
                    .is_finished = detail::finished_chunks_of(save.tree, dimension.regions)};
    const Environment environment = environment_of(dimension.name);
    if (environment == Environment::end && !level.spawn) way_in.spawn = kMainEndIsland;
    if (player && player->dimension == dimension.name) way_in.player = player->eye;
    source->set_entrance(std::move(way_in), environment);
    const std::size_t regions = dimension.regions.size();
    return {.format = fmt::format("Minecraft save, {} region{}", regions, regions == 1 ? "" : "s"),
            .source = source,
            .spawn = entrance,
            .data_version = level.data_version,
            .dimension = dimension.name};
}

void visit_deflated_chunks(const std::filesystem::path& path, const std::function<void(ByteSpan)>& visit) {
    const SaveFolder save = save_folder_at(path);
    const std::vector<detail::Dimension> dimensions = detail::find_dimensions(*save.tree, save.path);
    if (dimensions.empty()) fail_without_regions(save, path);
    for (const auto& [key, file] : dimensions.front().regions) {
        if (save.tree->status(file).value_or(FileStatus{}).size == 0) continue;
        const detail::Region region = save.tree->open_region(file);
        for (int slot = 0; slot < detail::kRegionSlots; ++slot) {
            if (!region.has(slot)) continue;
            const Bytes stream = region.read_packed(slot).bytes;
            if (is_compressed(stream)) visit(stream);
        }
    }
}

}  // namespace voxatlas
