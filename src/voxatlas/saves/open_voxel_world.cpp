// The member of VoxelWorld that reads files.

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/scene/voxel_world.hpp"

namespace voxatlas {

VoxelWorld VoxelWorld::open(const std::filesystem::path& path, const Warn& warn) {
    const WorldFile file = open_world(path, {.warn = warn});
    const auto state = std::make_shared<detail::VoxelWorldState>();
    state->world = std::make_shared<World>(file.source);
    if (file.palette) state->own_theme = std::make_shared<const Theme>(palette_theme(*file.palette));
    return VoxelWorld(state);
}

}  // namespace voxatlas
