#include "voxatlas/mesh/volume_mesh.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "voxatlas/look/block_set_state.hpp"
#include "voxatlas/mesh/vertices.hpp"
#include "voxatlas/world/volume_reader.hpp"

namespace voxatlas {
namespace {

constexpr std::size_t kMostIndexedFaces = std::size_t{1} << 30;

/// Meshes a volume from low z to high, so that only three slabs of chunks are in memory. The quads are kept
/// until all are counted, and so the vertices are allocated once.
class VolumeMesher {
public:
    VolumeMesher(const Volume& volume, const VolumeMeshOptions& options)
        : volume_(volume),
          chunks_((volume.size + kLastInChunk) / kChunkSide),
          mesher_(make_mesher({.occlusion = options.occlusion})) {
        if (!options.blocks) numbered_.emplace(BlockTableOptions{.registry = nullptr}, Theme());
        set_ = options.blocks ? &detail::BlockSetState::of(*options.blocks) : &*numbered_;
    }

    VolumeMesh run() {
        slabs_[2] = read_slab(0);
        for (int z = 0; z < chunks_.z; ++z) {
            slabs_[0] = std::move(slabs_[1]);
            slabs_[1] = std::move(slabs_[2]);
            slabs_[2] = read_slab(z + 1);
            for (int y = 0; y < chunks_.y; ++y) {
                for (int x = 0; x < chunks_.x; ++x) mesh_chunk({x, y, z});
            }
        }
        return vertices();
    }

private:
    using Slab = std::vector<std::unique_ptr<const Chunk>>;
    struct ChunkPass {
        glm::ivec3 origin;
        std::vector<Quad> quads;
        std::vector<ShapeQuad> shapes;
    };

    Slab read_slab(int z) {
        Slab slab;
        alignas(64) ChunkCells cells;
        for (int index = 0; z < chunks_.z && index < chunks_.x * chunks_.y; ++index) {
            read_volume_over_air(volume_, ChunkKey(index % chunks_.x, index / chunks_.x, z) * kChunkSide,
                                 cells);
            if (numbered_) add_numbered_blocks(cells);
            slab.push_back(std::make_unique<const Chunk>(cells, set_->table));
        }
        return slab;
    }

    void add_numbered_blocks(const ChunkCells& cells) {
        // No id is higher than all of them ORed together, and that is quicker to find than the highest.
        BlockId bound = 0;
        for (const BlockId id : cells) bound |= id;
        BlockTable& table = numbered_->table;
        while (table.size() <= bound)
            table.add({.fill = Fill::opaque, .tile_number = static_cast<int>(table.size())});
    }

    void mesh_chunk(ChunkKey key) {
        Neighbourhood round(key * kChunkSide);
        for (int slot = 0; slot < 27; ++slot) {
            const glm::ivec3 offset(slot % 3 - 1, slot / 3 % 3 - 1, slot / 9 - 1);
            const ChunkKey other = key + offset;
            if (Box{{}, chunks_}.contains(other))
                round.set(offset, *slabs_[offset.z + 1][other.y * chunks_.x + other.x]);
        }
        if (round.centre().is_air()) return;
        const MeshView view = mesher_->mesh(round);
        faces_ += view.face_count();
        if (faces_ > kMostIndexedFaces)
            throw Error(
                fmt::format("the volume shows more than {} faces; mesh it in parts", kMostIndexedFaces));
        for (int pass = 0; pass < kPasses; ++pass) {
            const PassQuads& made = view.passes[pass];
            if (made.quads.empty() && made.shapes.empty()) continue;
            passes_[pass].push_back({round.origin(),
                                     {made.quads.begin(), made.quads.end()},
                                     {made.shapes.begin(), made.shapes.end()}});
        }
    }

    [[nodiscard]] VolumeMesh vertices() const {
        VolumeMesh mesh;
        VertexBuffers& out = mesh.buffers;
        out.positions.reserve(4 * faces_);
        out.normals.reserve(4 * faces_);
        out.uvs.reserve(faces_);
        out.colours.reserve(4 * faces_);
        out.indices.reserve(kFaceIndices.size() * faces_);
        VertexBuilder builder(set_->theme, set_->table);
        for (int pass = 0; pass < kPasses; ++pass) {
            for (const ChunkPass& chunk : passes_[pass])
                builder.append(PassQuads{.quads = chunk.quads, .shapes = chunk.shapes}, chunk.origin, out);
            mesh.pass_starts[pass + 1] = out.uvs.size();
        }
        return mesh;
    }

    const Volume& volume_;
    glm::ivec3 chunks_;
    std::unique_ptr<Mesher> mesher_;
    std::optional<detail::BlockSetState> numbered_;
    const detail::BlockSetState* set_;
    std::array<Slab, 3> slabs_;
    std::array<std::vector<ChunkPass>, kPasses> passes_;
    std::size_t faces_ = 0;
};

}  // namespace

VolumeMesh mesh_volume(const Volume& volume, const VolumeMeshOptions& options) {
    require_valid(volume);
    const Box whole{{}, volume.size};
    if (whole.cells() > static_cast<double>(limits::kBuildCells))
        throw Error(fmt::format("the volume has more than {} voxels; mesh it in parts", limits::kBuildCells));
    return whole.empty() ? VolumeMesh() : VolumeMesher(volume, options).run();
}

}  // namespace voxatlas
