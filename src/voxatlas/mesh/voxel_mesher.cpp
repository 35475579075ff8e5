#include "voxatlas/mesh/voxel_mesher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "voxatlas/look/block_set_state.hpp"
#include "voxatlas/mesh/detail/merged_vertices.hpp"
#include "voxatlas/mesh/vertices.hpp"
#include "voxatlas/world/volume_reader.hpp"

namespace voxatlas {
namespace {

constexpr int kMostChunksAbove = 128;

std::shared_ptr<const detail::BlockSetState> plain_cubes_of(const std::vector<VoxelType>& types, Grid grid) {
    auto set = std::make_shared<detail::BlockSetState>(BlockTableOptions{.registry = nullptr},
                                                       detail::theme_for_grid(grid));
    for (const VoxelType& type : types) {
        const std::string name = std::to_string(set->table.size());
        set->table.add({.state = name,
                        .type = name,
                        .fill = detail::fill_of(type.opacity),
                        .shades = type.opacity == Opacity::leaves});
        detail::add_tiles(set->theme, name, type.tiles, "voxel type " + name);
    }
    return set;
}

}  // namespace

struct VoxelMesher::State {
    State(std::shared_ptr<const detail::BlockSetState> its_set, const VoxelMesherOptions& options)
        : set(std::move(its_set)),
          mesher(make_mesher({.kind = options.merge ? MesherKind::greedy : MesherKind::faces,
                              .occlusion = options.occlusion})),
          vertices(set->theme, set->table),
          merged(set->theme, set->table),
          chunks_above(options.chunks_above) {
        if (chunks_above < 1 || chunks_above > kMostChunksAbove)
            throw Error(fmt::format("chunks_above: {} is not from 1 to {}", chunks_above, kMostChunksAbove));
        if (options.light) light.emplace();
    }

    void require_known(BlockId id) const {
        if (id >= set->table.size())
            throw Error(
                fmt::format("voxel id {} has no type: the mesher was given {}", id, set->table.size() - 1));
    }

    MeshView mesh_unlit(const VoxelChunk& chunk, const Neighbours& neighbours) const {
        Neighbourhood chunks;
        chunks.set({0, 0, 0}, *chunk.cells_);
        for (int slot = 0; neighbours && slot < 27; ++slot) {
            const glm::ivec3 offset(slot % 3 - 1, slot / 3 % 3 - 1, slot / 9 - 1);
            const VoxelChunk* other = offset == glm::ivec3(0) ? nullptr : neighbours(offset);
            if (other != nullptr && other->cells_) chunks.set(offset, *other->cells_);
        }
        return mesher->mesh(chunks);
    }

    MeshView mesh_lit(const VoxelChunk& chunk, const Neighbours& neighbours) {
        std::array<std::shared_ptr<const ChunkColumn>, kColumnsRound.size()> columns;
        for (std::size_t slot = 0; slot < columns.size(); ++slot) {
            ChunkColumn column;
            for (int y = -1; y <= chunks_above; ++y) {
                const glm::ivec3 offset(kColumnsRound[slot].x, y, kColumnsRound[slot].y);
                const VoxelChunk* other =
                    neighbours && offset != glm::ivec3(0) ? neighbours(offset) : nullptr;
                if (offset == glm::ivec3(0)) other = &chunk;
                if (other != nullptr && other->cells_) column.emplace(y, other->cells_);
            }
            columns[slot] = std::make_shared<const ChunkColumn>(std::move(column));
        }
        const Surroundings surroundings(std::move(columns));
        light->flood(surroundings, 0, 0);
        return mesher->mesh(surroundings.around(0), *light);
    }

    std::shared_ptr<const detail::BlockSetState> set;
    std::unique_ptr<Mesher> mesher;
    VertexBuilder vertices;
    detail::MergedVertexWriter merged;
    int chunks_above;
    std::optional<LightField> light;
};

VoxelMesher::VoxelMesher() = default;

VoxelMesher::VoxelMesher(const std::vector<VoxelType>& types, const VoxelMesherOptions& options)
    : state_(std::make_unique<State>(plain_cubes_of(types, options.grid), options)) {}

VoxelMesher VoxelMesher::for_blocks(const BlockSet& blocks, const VoxelMesherOptions& options) {
    VoxelMesher mesher;
    mesher.state_ = std::make_unique<State>(detail::BlockSetState::shared_of(blocks), options);
    return mesher;
}

VoxelMesher::VoxelMesher(VoxelMesher&& other) noexcept = default;
VoxelMesher& VoxelMesher::operator=(VoxelMesher&& other) noexcept = default;
VoxelMesher::~VoxelMesher() = default;

VoxelChunk VoxelMesher::make_chunk(std::span<const BlockId> ids) const {
    if (ids.size() != kChunkCells)
        throw Error(fmt::format("a chunk has {} voxels, not {}", kChunkCells, ids.size()));
    VoxelChunk chunk;
    try {
        chunk.cells_ = std::make_shared<const Chunk>(ids.first<kChunkCells>(), state_->set->table);
    } catch (const Error&) {
        state_->require_known(std::ranges::max(ids));  // Says it in the caller's terms.
        throw;
    }
    if (chunk.cells_->is_air()) chunk.cells_ = nullptr;
    // A chunk points into the shapes of its blocks, and may outlive this mesher.
    if (chunk.cells_ && !chunk.cells_->range_of(Fill::shape).empty()) chunk.shapes_ = state_->set;
    return chunk;
}

VoxelChunk VoxelMesher::make_chunk(const Volume& volume, glm::ivec3 corner) const {
    require_valid(volume);
    alignas(64) ChunkCells cells;
    read_volume_over_air(volume, corner, cells);
    return make_chunk(cells);
}

ChunkQuads VoxelMesher::mesh(const VoxelChunk& chunk, const Neighbours& neighbours) {
    ChunkQuads result;
    if (!chunk.cells_) return result;
    const MeshView view =
        state_->light ? state_->mesh_lit(chunk, neighbours) : state_->mesh_unlit(chunk, neighbours);
    for (int pass = 0; pass < kPasses; ++pass) {
        result.quads_[pass] = view.passes[pass].quads;
        result.face_starts_[pass] = view.passes[pass].face_starts;
        result.shapes_[pass] = view.passes[pass].shapes.data();
        result.shape_faces_[pass] = view.passes[pass].shapes.size();
    }
    return result;
}

void VoxelMesher::append_vertices(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out) {
    BlockId highest = kAir;
    for (const Quad& quad : quads) highest = std::max(highest, quad.block());
    state_->require_known(highest);
    state_->vertices.append(quads, origin, out);
}

std::size_t VoxelMesher::write_vertices(const ChunkQuads& quads, Pass pass, std::span<MergedVertex> out) {
    const std::size_t count = quads.merged_vertices(pass);
    if (out.size() < count)
        throw Error(
            fmt::format("the mesh has {} vertices, and the buffer has room for {}", count, out.size()));
    MergedVertex* const after_cubes = state_->merged.write(quads.of(pass), out.data());
    state_->merged.write(std::span(quads.shapes_[static_cast<int>(pass)], quads.shape_faces(pass)),
                         after_cubes);
    return count;
}

std::vector<std::uint16_t> VoxelMesher::tile_table() const {
    const detail::BlockSetState& set = *state_->set;
    std::vector<std::uint16_t> tiles(kFaces.size());  // Those of air.
    for (std::size_t id = 1; id < set.table.size(); ++id) {
        for (const Face face : kFaces) {
            const Tile tile = set.theme.look_of(set.table[id].cube_layer(), face).area.tile;
            tiles.push_back(static_cast<std::uint16_t>(index_of(tile, set.theme.atlas.grid)));
        }
    }
    return tiles;
}

}  // namespace voxatlas
