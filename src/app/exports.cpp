#include "app/exports.hpp"

#include "app/cli/option_values.hpp"
#include "voxatlas/export/gltf.hpp"
#include "voxatlas/export/obj.hpp"
#include "voxatlas/mesh/whole_world.hpp"

namespace voxatlas::app {
namespace {

bool names_obj_file(const std::filesystem::path& output) {
    return require_extension(output, {".glb", ".obj"}) == ".obj";
}

}  // namespace

std::vector<std::filesystem::path> check_model_files(const std::filesystem::path& output,
                                                     const OutputGuard& guard, bool force) {
    const bool is_obj = names_obj_file(output);
    guard.check(output);
    if (!is_obj) return {output};
    const ObjSideFiles side_files = side_files_of(output);
    for (const std::filesystem::path& file : {side_files.materials, side_files.atlas})
        guard.check_side_file(file, side_files.are_ours(), force);
    return {output, side_files.materials, side_files.atlas};
}

void count_mesh(World& world, const WorldOptions& options, const std::filesystem::path& output,
                MeshCounts& counts, const Progress& progress) {
    const auto count = [&](ChunkKey /*key*/, const MeshView& view, int /*worker*/) {
        counts.faces += view.face_count();
        counts.quads += view.quad_count();
        counts.bytes += view.byte_count();
        if (!output.empty()) require_model_fits(output, counts.faces);
    };
    mesh_whole_world(world, options.mesher, options.threads, count, progress);
}

void export_model(World& world, const Census& census, const Theme& theme, const WorldOptions& options,
                  const std::filesystem::path& output, const Progress& progress) {
    const Model model =
        build_model(world, census, theme,
                    {.tint = options.tint, .occlusion = options.mesher.occlusion, .progress = progress});
    const auto write = names_obj_file(output) ? write_obj : write_glb;
    write(output, model);
}

}  // namespace voxatlas::app
