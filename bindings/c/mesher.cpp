#include <cstddef>
#include <string>
#include <vector>

#include "boundary.hpp"
#include "voxatlas/mesh/voxel_mesher.hpp"

using namespace voxatlas;
using namespace voxatlas::c;

struct voxatlas_chunk {
    VoxelChunk voxels;
};
struct voxatlas_mesher {
    VoxelMesher mesher;
    std::vector<std::uint16_t> tiles = mesher.tile_table();
    ChunkQuads latest{};
};

static_assert(VOXATLAS_QUAD_VERSION == Quad::kVersion && sizeof(voxatlas_quad) == sizeof(Quad));
static_assert(VOXATLAS_CHUNK_SIDE == kChunkSide && VOXATLAS_VERTEX_UNITS == MergedVertex::kUnits);
static_assert(sizeof(voxatlas_vertex) == sizeof(MergedVertex));
static_assert(offsetof(voxatlas_vertex, uv) == offsetof(MergedVertex, uv));
static_assert(offsetof(voxatlas_vertex, lamplight) == offsetof(MergedVertex, lamplight));

voxatlas_status voxatlas_mesher_create(const voxatlas_blocks* blocks, const voxatlas_mesher_options* options,
                                       voxatlas_mesher** mesher) {
    return guarded([&] {
        required(mesher, "mesher");
        VoxelMesherOptions chosen;
        if (options != nullptr) {
            chosen = {.merge = options->merge, .occlusion = options->occlusion, .light = options->light};
            if (options->light) chosen.chunks_above = options->chunks_above;
        }
        *mesher = new voxatlas_mesher{VoxelMesher::for_blocks(required(blocks, "blocks")->set, chosen)};
    });
}

voxatlas_status voxatlas_chunk_create(const voxatlas_mesher* mesher, const voxatlas_volume* volume,
                                      voxatlas_ivec3 corner, voxatlas_chunk** chunk) {
    return guarded([&] {
        required(chunk, "chunk");
        *chunk =
            new voxatlas_chunk{required(mesher, "mesher")
                                   ->mesher.make_chunk(from_c(*required(volume, "volume")), from_c(corner))};
    });
}

voxatlas_status voxatlas_mesher_mesh(voxatlas_mesher* mesher, const voxatlas_chunk* chunk,
                                     voxatlas_neighbours neighbours, void* user, voxatlas_pass_mesh* passes) {
    return guarded([&] {
        required(mesher, "mesher");
        required(passes, "passes");
        const auto neighbour = [&](glm::ivec3 offset) -> const VoxelChunk* {
            const voxatlas_chunk* other = neighbours != nullptr ? neighbours(user, to_c(offset)) : nullptr;
            return other != nullptr ? &other->voxels : nullptr;
        };
        mesher->latest = mesher->mesher.mesh(required(chunk, "chunk")->voxels, neighbour);
        for (const Pass pass : {Pass::opaque, Pass::cutout, Pass::blended}) {
            const std::span<const Quad> quads = mesher->latest.of(pass);
            voxatlas_pass_mesh& out = passes[static_cast<int>(pass)];
            out = {reinterpret_cast<const voxatlas_quad*>(quads.data()),
                   quads.size(),
                   {},
                   mesher->latest.shape_faces(pass)};
            for (const Face face : kFaces)
                out.face_starts[index_of(face) + 1] =
                    out.face_starts[index_of(face)] + mesher->latest.of(pass, face).size();
        }
    });
}

voxatlas_status voxatlas_mesher_write_vertices(voxatlas_mesher* mesher, int32_t pass, bool only_shapes,
                                               voxatlas_vertex* vertices, size_t capacity, size_t* count) {
    return guarded([&] {
        required(mesher, "mesher");
        required(count, "count");
        if (pass < 0 || pass >= kPasses) throw Error(std::to_string(pass) + " is no pass");
        *count = mesher->mesher.write_vertices(
            only_shapes ? mesher->latest.only_shapes() : mesher->latest, static_cast<Pass>(pass),
            array_of(reinterpret_cast<MergedVertex*>(vertices), capacity, "vertices"));
    });
}

voxatlas_status voxatlas_mesher_tile_table(const voxatlas_mesher* mesher, const uint16_t** tiles,
                                           size_t* count) {
    return guarded([&] {
        required(tiles, "tiles");
        *required(count, "count") = required(mesher, "mesher")->tiles.size();
        *tiles = mesher->tiles.data();
    });
}

void voxatlas_chunk_free(voxatlas_chunk* chunk) { delete chunk; }

void voxatlas_mesher_free(voxatlas_mesher* mesher) { delete mesher; }

voxatlas_status voxatlas_quad_glsl(const char** source) {
    return guarded([&] {
        static const std::string kSource(quad_glsl());
        *required(source, "source") = kSource.c_str();
    });
}
