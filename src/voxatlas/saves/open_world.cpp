#include "voxatlas/saves/open_world.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/formats/litematic.hpp"
#include "voxatlas/formats/mts.hpp"
#include "voxatlas/formats/sponge.hpp"
#include "voxatlas/formats/structure.hpp"
#include "voxatlas/formats/vox.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"

namespace voxatlas {

bool is_world_file(const std::filesystem::path& path) {
    return is_minecraft_save(path) || is_saved_world(path) || is_build_file(path);
}

WorldFile open_world(const std::filesystem::path& path, const OpenOptions& options) {
    if (is_minecraft_save(path)) return open_minecraft_save(path, options);
    WorldFile world = is_saved_world(path) ? open_saved_world(path, options) : open_build(path, options);
    if (options.dimension.empty() || is_dimension(options.dimension, world.dimension)) return world;
    throw Error(fmt::format("{}: has no dimension \"{}\"; {}", path.string(), options.dimension,
                            world.dimension.empty() ? "only a Minecraft save has dimensions"
                                                    : "it holds only " + world.dimension));
}

void save_world(const std::filesystem::path& path, const WorldFile& world, const SaveOptions& options) {
    constexpr std::array kWriters{write_vox, write_sponge, write_litematic, write_structure, write_mts};
    const auto format = std::ranges::find(kWritableExtensions, lower_case(path.extension().string()));
    if (format == kWritableExtensions.end())
        throw Error(fmt::format("{}: voxatlas writes no such format", path.string()));
    if (*format == kSavedWorldExtension) {
        const SavedWorldWriter made(path, world,
                                    {.replace = true,
                                     .require_blocks = true,
                                     .threads = options.threads,
                                     .progress = options.progress});
        return;
    }
    SaveOptions named = options;
    named.file = path.string();
    if (!named.warn) named.warn = [](const std::string& /*message*/) {};
    write_file(path, kWriters[format - kWritableExtensions.begin()](world, named));
}

}  // namespace voxatlas
