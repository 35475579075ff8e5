#include "voxatlas/export/model.hpp"

#include <fmt/format.h>

#include <vector>

#include "voxatlas/core/error.hpp"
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

}  // namespace

Model build_model(World& world, const Census& census, const Theme& theme, const ModelOptions& options) {
    VertexBuilder builder(theme, world.blocks(), options.tint);
    Model model{.origin = origin_for(census.box)};
    detail::FaceLooks looks;
    // One thread keeps the order of faces fixed, and needs no second copy of the buffers to sort them.
    mesh_whole_world(
        world, {.kind = MesherKind::faces, .occlusion = options.occlusion}, 1,
        [&](ChunkKey key, const MeshView& mesh, int /*worker*/) {
            builder.set_biomes(world.column({key.x, key.z})->biomes);
            for (int pass = 0; pass < kPasses; ++pass) {
                builder.append(mesh.passes[pass], box_of(key).min - model.origin, model.passes[pass]);
                looks[pass].insert(looks[pass].end(), builder.looks_shown().begin(),
                                   builder.looks_shown().end());
            }
        },
        options.progress);
    detail::pack_with_gutters(model, theme.atlas, builder, looks, options.tint);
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
