#include "voxatlas/mesh/voxel_mesher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "voxatlas/mesh/vertices.hpp"

namespace voxatlas {

struct VoxelMesher::State {
    explicit State(const VoxelMesherOptions& options)
        : theme{.atlas = {.grid = options.grid}},
          mesher(make_mesher({.kind = options.merge ? MesherKind::greedy : MesherKind::faces,
                              .occlusion = options.occlusion})),
          vertices(theme, blocks) {}

    void add(const VoxelType& type) {
        constexpr std::array kFillsByOpacity{Fill::opaque, Fill::leaves, Fill::glass, Fill::blended};
        const std::string name = std::to_string(blocks.size());
        blocks.add({.state = name,
                    .type = name,
                    .fill = kFillsByOpacity.at(static_cast<std::size_t>(type.opacity))});
        for (const Face face : kFaces) {
            const Tile tile = type.tiles[index_of(face)];
            theme.texture_map[name][index_of(face)].area = tile;
            if (std::min(tile.column, tile.row) >= 1 && theme.atlas.holds(tile)) continue;
            throw Error(
                fmt::format("voxel type {}: tile [{}, {}] is outside the {}x{} grid; tiles count from 1",
                            name, tile.column, tile.row, theme.atlas.grid.columns, theme.atlas.grid.rows));
        }
    }

    void require_known(BlockId id) const {
        if (id >= blocks.size())
            throw Error(
                fmt::format("voxel id {} has no type: the mesher was given {}", id, blocks.size() - 1));
    }

    BlockTable blocks{{.registry = nullptr}};
    Theme theme;
    std::unique_ptr<Mesher> mesher;
    VertexBuilder vertices;
};

VoxelMesher::VoxelMesher(const std::vector<VoxelType>& types, const VoxelMesherOptions& options) {
    const auto [least, most] = std::minmax(options.grid.columns, options.grid.rows);
    if (least < 1 || most > kMaxGridSide) {
        throw Error(fmt::format("a grid of {}x{} tiles: each side must be 1 to {}", options.grid.columns,
                                options.grid.rows, kMaxGridSide));
    }
    state_ = std::make_unique<State>(options);
    for (const VoxelType& type : types) state_->add(type);
}

VoxelMesher::VoxelMesher(VoxelMesher&& other) noexcept = default;
VoxelMesher& VoxelMesher::operator=(VoxelMesher&& other) noexcept = default;
VoxelMesher::~VoxelMesher() = default;

VoxelChunk VoxelMesher::make_chunk(std::span<const BlockId> ids) const {
    if (ids.size() != kChunkCells)
        throw Error(fmt::format("a chunk has {} voxels, not {}", kChunkCells, ids.size()));
    VoxelChunk chunk;
    try {
        chunk.cells_ = std::make_shared<const Chunk>(ids.first<kChunkCells>(), state_->blocks);
    } catch (const Error&) {
        state_->require_known(std::ranges::max(ids));  // Says it in the caller's terms.
        throw;
    }
    if (chunk.cells_->is_air()) chunk.cells_ = nullptr;
    return chunk;
}

ChunkQuads VoxelMesher::mesh(const VoxelChunk& chunk, const Neighbours& neighbours) {
    ChunkQuads result;
    if (!chunk.cells_) return result;
    Neighbourhood chunks;
    chunks.set({0, 0, 0}, *chunk.cells_);
    for (int slot = 0; neighbours && slot < 27; ++slot) {
        const glm::ivec3 offset(slot % 3 - 1, slot / 3 % 3 - 1, slot / 9 - 1);
        const VoxelChunk* other = offset == glm::ivec3(0) ? nullptr : neighbours(offset);
        if (other != nullptr && other->cells_) chunks.set(offset, *other->cells_);
    }
    const MeshView view = state_->mesher->mesh(chunks);
    for (int pass = 0; pass < kPasses; ++pass) {
        result.quads_[pass] = view.passes[pass].quads;
        result.face_starts_[pass] = view.passes[pass].face_starts;
    }
    return result;
}

void VoxelMesher::append_vertices(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out) {
    BlockId highest = kAir;
    for (const Quad& quad : quads) highest = std::max(highest, quad.block());
    state_->require_known(highest);
    state_->vertices.append(quads, origin, out);
}

}  // namespace voxatlas
