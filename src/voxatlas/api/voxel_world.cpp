#include "voxatlas/scene/voxel_world.hpp"

#include <fmt/format.h>

#include <span>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas {

VoxelWorld VoxelWorld::terrain(std::uint64_t seed) {
    const auto state = std::make_shared<detail::VoxelWorldState>();
    state->world = std::make_shared<World>(std::make_shared<const Terrain>(seed));
    return VoxelWorld(state);
}

std::optional<Box> VoxelWorld::bounds() const { return state_->world->bounds(); }

BlockId VoxelWorld::block(glm::ivec3 position) const {
    return kWholeWorld.contains(position) ? state_->world->block(position) : kAir;
}

std::vector<BlockId> VoxelWorld::chunk(glm::ivec3 key) const {
    std::vector<BlockId> ids(kChunkCells, kAir);
    if (!Box{chunk_of(kWholeWorld.min), chunk_of(kWholeWorld.max)}.contains(key)) return ids;
    const std::shared_ptr<const ChunkColumn> column = state_->world->column({key.x, key.z});
    if (const auto found = column->find(key.y); found != column->end())
        found->second->copy_to(std::span(ids).first<kChunkCells>());
    return ids;
}

const std::string& VoxelWorld::state_of(BlockId id) const {
    const BlockTable& blocks = state_->world->blocks();
    if (id >= blocks.size())
        throw Error(fmt::format("block id {} is not one of this world's {}", id, blocks.size()));
    return blocks[id].state;
}

std::optional<TexturePack> VoxelWorld::own_pack() const {
    if (!state_->own_theme) return std::nullopt;
    return TexturePack(state_->own_theme, state_->world->blocks().registry());
}

Camera VoxelWorld::opening_camera(double aspect) const { return first_camera(*state_->world, aspect); }

}  // namespace voxatlas
