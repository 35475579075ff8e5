#include "voxatlas/scene/voxel_world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/look/block_set_state.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/terrain/terrain.hpp"
#include "voxatlas/world/generated_source.hpp"
#include "voxatlas/world/material_list.hpp"
#include "voxatlas/world/snapshot.hpp"

namespace voxatlas {

std::shared_ptr<const ChunkSource> detail::bounded_snapshot(const std::string& subject,
                                                            const std::shared_ptr<World>& world,
                                                            const std::optional<Box>& bounds,
                                                            std::shared_ptr<const BlockRegistry> registry) {
    std::shared_ptr<const ChunkSource> source = snapshot_of(world, std::move(registry));
    if (bounds) source = clip(source, intersection(*bounds, kWholeWorld));
    if (world->bounds()) return source;
    if (!bounds) throw Error(subject + ": the world has no end; give the bounds of a part");
    if (source->bounds()->cells() > static_cast<double>(limits::kBuildCells)) {
        throw Error(fmt::format("{}: the bounds hold more than the limit of {} cells; give smaller ones",
                                subject, limits::kBuildCells));
    }
    return source;
}

VoxelWorld VoxelWorld::empty(const std::optional<BlockSet>& blocks) {
    const auto state = std::make_shared<detail::VoxelWorldState>();
    state->world = std::make_shared<World>(make_empty_source(detail::table_options_of(blocks)));
    return VoxelWorld(state);
}

VoxelWorld VoxelWorld::generate(const BlockSet& blocks, Generator generator) {
    const auto table = std::make_shared<const BlockTable>(detail::table_options_of(blocks));
    const auto state = std::make_shared<detail::VoxelWorldState>();
    state->world = std::make_shared<World>(make_generated_source(table, std::move(generator)));
    state->is_generated = true;
    return VoxelWorld(state);
}

VoxelWorld VoxelWorld::terrain(std::uint64_t seed) {
    const auto state = std::make_shared<detail::VoxelWorldState>();
    state->world = std::make_shared<World>(std::make_shared<const Terrain>(seed));
    state->seed = seed;
    return VoxelWorld(state);
}

std::optional<Box> VoxelWorld::bounds() const { return state_->world->bounds(); }

bool VoxelWorld::streams() const { return state_->world->source().streams(); }

std::vector<MaterialCount> VoxelWorld::materials(const std::optional<Box>& box) const {
    const auto source = detail::bounded_snapshot("materials", state_->world, box);
    std::vector<MaterialCount> materials;
    for (MaterialRow& row : list_materials(source->blocks(), take_census(*source).counts))
        materials.push_back(
            {row.item, display_name(row.item), row.count, row.stack_size, std::move(row.blocks)});
    return materials;
}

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

void VoxelWorld::read_blocks(const Box& box, std::span<BlockId> ids) const {
    detail::require_in_world(box);
    if (box.cells() != static_cast<double>(ids.size()))
        throw Error(
            fmt::format("the box holds {:.0f} blocks, and there is room for {}", box.cells(), ids.size()));
    std::ranges::fill(ids, kAir);
    const std::size_t width = box.size().x;
    const std::size_t height = box.size().y;
    for (const ColumnKey key : state_->world->columns_in(box)) {
        const std::shared_ptr<const ChunkColumn> column = state_->world->column(key);
        for (const auto& [chunk_y, chunk] : *column) {
            const Box part = intersection(box, box_of(ChunkKey(key.x, chunk_y, key.y)));
            for (int row = 0; row < part.size().y * part.size().z; ++row) {
                const glm::ivec3 first = part.min + glm::ivec3(0, row % part.size().y, row / part.size().y);
                const glm::ivec3 place = first - box.min;
                BlockId* out = &ids[place.x + width * (place.y + height * place.z)];
                for (int x = 0; x < part.max.x - part.min.x; ++x) out[x] = chunk->block(cell_of(first) + x);
            }
        }
    }
}

std::size_t VoxelWorld::id_count() const { return state_->world->blocks().size(); }

BlockId VoxelWorld::id_of(std::string_view state) const {
    const BlockTable& blocks = state_->world->blocks();
    if (const std::optional<BlockId> known = blocks.find(state)) return *known;
    blocks.registry()->require_valid(state);
    return blocks.intern(BlockState::parse(state).text());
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

Camera VoxelWorld::opening_camera(double aspect) const {
    if (!std::isfinite(aspect) || aspect <= 0)
        throw Error(fmt::format("aspect: {} is not more than 0", aspect));
    return first_camera(*state_->world, aspect);
}

}  // namespace voxatlas
