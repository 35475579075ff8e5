#include "voxatlas/export/model.hpp"

#include <fmt/format.h>

#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/export/detail/baked_theme.hpp"
#include "voxatlas/export/detail/gutters.hpp"
#include "voxatlas/mesh/whole_world.hpp"

namespace voxatlas {
namespace {

// Up to here a float still resolves a 128th of a block.
constexpr int kFarCoordinate = 1 << 16;

glm::ivec3 origin_for(const Box& box) {
    glm::ivec3 origin(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (box.min[axis] > kFarCoordinate || box.max[axis] < -kFarCoordinate) origin[axis] = box.min[axis];
    }
    return origin;
}

std::vector<const Block*> blocks_present(const BlockTable& blocks, const Census& census) {
    std::vector<const Block*> present;
    for (std::size_t id = 0; id < census.counts.size(); ++id) {
        if (census.counts[id] > 0) present.push_back(&blocks[id]);
    }
    return present;
}

// In the order of VertexBuilder's faces. Their UVs would not tell: a thin face may lie on a tile's border.
void append_face_tiles(const PassQuads& pass, const Theme& theme, const BlockTable& blocks,
                       std::vector<std::uint16_t>& tiles) {
    const auto tile_of = [&](BlockId block, Face face) {
        return static_cast<std::uint16_t>(
            index_of(theme.look_of(blocks[block], face).tile, theme.atlas.grid));
    };
    for (const Quad& quad : pass.quads) {
        const int faces = quad.width() * quad.height();
        tiles.insert(tiles.end(), faces, tile_of(quad.block(), quad.face()));
    }
    for (const ShapeQuad& quad : pass.shapes) tiles.push_back(tile_of(quad.block(), quad.tile()));
}

}  // namespace

Model build_model(World& world, const Census& census, const Theme& theme, const ModelOptions& options) {
    const Theme baked = detail::bake_theme(theme, blocks_present(world.blocks(), census), options.tint);
    VertexBuilder builder(baked, world.blocks(), options.tint);
    Model model{.origin = origin_for(census.box)};
    detail::FaceTiles tiles;
    // One thread keeps the order of faces fixed, and needs no second copy of the buffers to sort them.
    mesh_whole_world(
        world, {.kind = MesherKind::faces, .occlusion = options.occlusion}, 1,
        [&](ChunkKey key, const MeshView& mesh, int /*worker*/) {
            for (int pass = 0; pass < kPasses; ++pass) {
                builder.append(mesh.passes[pass], box_of(key).min - model.origin, model.passes[pass]);
                append_face_tiles(mesh.passes[pass], baked, world.blocks(), tiles[pass]);
            }
        },
        options.progress);
    detail::pack_with_gutters(model, baked.atlas, tiles);
    return model;
}

void require_model_fits(const std::filesystem::path& output, std::uint64_t faces) {
    constexpr std::uint64_t kFaceBytes = 4 * (2 * sizeof(glm::vec3) + sizeof(Rgba)) + sizeof(FaceUvs) +
                                         kFaceIndices.size() * sizeof(std::uint32_t);
    constexpr std::uint64_t kMostFaces = kMaxModelBytes / kFaceBytes;
    if (faces <= kMostFaces) return;
    throw Error(
        fmt::format("{}: the world passes the limit of 4 GiB of vertices, which is {} faces; export "
                    "a part with --bounds",
                    output.string(), kMostFaces));
}

}  // namespace voxatlas
