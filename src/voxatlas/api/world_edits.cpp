// The members of VoxelWorld that change blocks.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/scene/voxel_world.hpp"
#include "voxatlas/world/volume_reader.hpp"

namespace voxatlas {
namespace {

constexpr double kMostChunksInEdit = 1 << 18;

void require_position(glm::ivec3 position) {
    if (kWholeWorld.contains(position)) return;
    throw Error(fmt::format("block {},{},{} lies more than {} from the origin", position.x, position.y,
                            position.z, limits::kCoordinate));
}

void require_editable(const Box& box) {
    if (box.empty()) return;
    detail::require_in_world(box);
    const double chunks = Box{chunk_of(box.min), chunk_of(box.max - 1) + 1}.cells();
    if (chunks > kMostChunksInEdit)
        throw Error(fmt::format("an edit may touch {:.0f} chunks, and this one touches {:.0f}",
                                kMostChunksInEdit, chunks));
}

std::shared_ptr<const Chunk> filled_chunk(const Chunk& old, const Box& part, BlockId id,
                                          const BlockTable& blocks) {
    if (part.cells() == kChunkCells) return std::make_shared<const Chunk>(id, blocks);
    ChunkCells cells;
    old.copy_to(cells);
    for (int z = part.min.z; z < part.max.z; ++z) {
        for (int y = part.min.y; y < part.max.y; ++y)
            std::fill_n(&cells[cell_of({part.min.x, y, z})], part.size().x, id);
    }
    return std::make_shared<const Chunk>(cells, blocks);
}

}  // namespace

void detail::require_in_world(const Box& box) {
    if (box.empty()) return;
    require_position(box.min);
    require_position(box.max - 1);
}

void VoxelWorld::set_block(glm::ivec3 position, BlockId id) {
    require_position(position);
    fill({position, position + 1}, id);
}

void VoxelWorld::set_block(glm::ivec3 position, std::string_view state) { set_block(position, id_of(state)); }

void VoxelWorld::fill(const Box& box, BlockId id) {
    require_editable(box);
    static_cast<void>(state_of(id));
    World& world = *state_->world;
    // What was air, or is replaced whole, comes out in only a few ways, so those chunks are shared.
    std::map<std::pair<int, int>, std::shared_ptr<const Chunk>> by_corners;
    world.edit(box, [&](const Box& part, const Chunk& old) {
        if (!old.is_air()) return filled_chunk(old, part, id, world.blocks());
        std::shared_ptr<const Chunk>& shared = by_corners[{cell_of(part.min), cell_of(part.max - 1)}];
        if (!shared) shared = filled_chunk(old, part, id, world.blocks());
        return shared;
    });
}

void VoxelWorld::set_chunk(glm::ivec3 key, std::span<const BlockId> ids) {
    if (ids.size() != kChunkCells)
        throw Error(fmt::format("a chunk has {} voxels, not {}", kChunkCells, ids.size()));
    if (!Box{chunk_of(kWholeWorld.min), chunk_of(kWholeWorld.max)}.contains(key)) {
        throw Error(fmt::format("chunk {},{},{} lies more than {} blocks from the origin", key.x, key.y,
                                key.z, limits::kCoordinate));
    }
    World& world = *state_->world;
    // Made before the world is locked, so that threads can make theirs at once.
    auto chunk = std::make_shared<const Chunk>(ids.first<kChunkCells>(), world.blocks());
    world.edit(box_of(key), [&](const Box& /*part*/, const Chunk& /*old*/) { return std::move(chunk); });
}

void VoxelWorld::set_blocks(glm::ivec3 corner, const Volume& volume) {
    require_valid(volume);
    require_position(corner);
    const Box box{corner, corner + volume.size};
    require_editable(box);
    World& world = *state_->world;
    world.edit(box, [&](const Box& part, const Chunk& old) {
        ChunkCells cells;
        if (part.cells() < kChunkCells) old.copy_to(cells);
        read_volume(volume, box_of(chunk_of(part.min)).min - corner, cells);
        return std::make_shared<const Chunk>(cells, world.blocks());
    });
}

}  // namespace voxatlas
