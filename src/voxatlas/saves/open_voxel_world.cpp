// The member of VoxelWorld that reads files.

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world.hpp"
#include "voxatlas/scene/voxel_world.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas {

VoxelWorld VoxelWorld::open(const std::filesystem::path& path, const Warn& warn) {
    const WorldFile file = open_world(path, {.warn = warn});
    const auto state = std::make_shared<detail::OpenWorld>();
    state->world = std::make_shared<World>(file.source);
    if (file.palette) state->own_theme = std::make_shared<const Theme>(palette_theme(*file.palette));
    if (file.spawn) state->start = viewpoint_over(file.source, *file.spawn);
    if (const auto* saved = dynamic_cast<const SavedSource*>(file.source.get())) {
        if (const auto* land = dynamic_cast<const Terrain*>(saved->underlay()))
            state->start = land->scenic_view();
        const std::optional<Pose>& left_at = saved->facts().camera;
        if (state->start && left_at) state->start = Pose{left_at->position, left_at->yaw};
    }
    return VoxelWorld(state);
}

}  // namespace voxatlas
