// The members of VoxelWorld that read files.

#include <memory>
#include <string>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/look/block_set_state.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world.hpp"
#include "voxatlas/scene/voxel_world.hpp"
#include "voxatlas/world/generated_source.hpp"

namespace voxatlas {
namespace {

// The file's chunks become edits again, so that the next save holds them too.
std::shared_ptr<World> over_generator(const std::shared_ptr<const SavedSource>& saved,
                                      const Generator& generator) {
    const std::shared_ptr<const BlockTable> blocks(saved, &saved->blocks());
    auto world = std::make_shared<World>(make_generated_source(blocks, generator, saved->facts().camera));
    for (const ChunkKey key : saved->stored_keys())
        world->edit(box_of(key),
                    [&](const Box& /*cells*/, const Chunk& /*old*/) { return saved->stored_chunk(key); });
    return world;
}

}  // namespace

bool VoxelWorld::is_world(const std::filesystem::path& path) { return is_world_file(path); }

VoxelWorld VoxelWorld::open(const std::filesystem::path& path, const Warn& warn) {
    return open_with(path, {.warn = warn});
}

VoxelWorld VoxelWorld::open_with(const std::filesystem::path& path, const OpenWorldOptions& options) {
    const auto state = std::make_shared<detail::VoxelWorldState>();
    state->file = std::make_shared<const WorldFile>(
        open_world(path, {.blocks = detail::table_options_of(options.blocks),
                          .warn = options.warn,
                          .dimension = options.dimension}));
    const WorldFile& file = *state->file;
    if (file.palette) state->own_theme = std::make_shared<const Theme>(palette_theme(*file.palette));

    const auto saved = std::dynamic_pointer_cast<const SavedSource>(file.source);
    const bool holds_only_edits = saved && saved->facts().made_from == kMadeFromGenerator;
    if (options.generator && !holds_only_edits)
        throw Error(path.string() +
                    ": does not hold the edits of a generated world; open it with no generator");
    if (!options.generator && holds_only_edits && options.warn)
        options.warn(path.string() + ": holds only the edited chunks of a generated world; the rest is air");
    state->is_generated = options.generator.has_value();
    state->world =
        options.generator ? over_generator(saved, *options.generator) : std::make_shared<World>(file.source);
    return VoxelWorld(state);
}

}  // namespace voxatlas
