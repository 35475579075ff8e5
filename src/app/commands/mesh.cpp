#include <fmt/format.h>

#include <atomic>
#include <vector>

#include "app/cli/option_values.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/file_names.hpp"
#include "app/input_world.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/export/gltf.hpp"
#include "voxatlas/export/obj.hpp"
#include "voxatlas/mesh/whole_world.hpp"

namespace voxatlas::app {
namespace {

struct MeshOptions {
    WorldOptions world;
    std::filesystem::path output;  ///< Empty: only count.
    bool all_cubes = false;
};

bool exports_obj(const MeshOptions& options) {
    return require_extension(options.output, {".glb", ".obj"}) == ".obj";
}

std::vector<std::filesystem::path> exported_files(const MeshOptions& options) {
    if (options.output.empty()) return {};
    if (!exports_obj(options)) return {options.output};
    const ObjSideFiles side_files = side_files_of(options.output);
    return {options.output, side_files.materials, side_files.atlas};
}

void require_not_an_input(const std::filesystem::path& file, const WorldOptions& options) {
    std::vector<std::filesystem::path> inputs = options.atlases;
    if (options.path) inputs.push_back(*options.path);
    for (const std::filesystem::path& input : inputs) {
        if (!is_same_file(file, input)) continue;
        throw Error(fmt::format(
            "{}: the export reads this file, and would overwrite it; give -o another name", input.string()));
    }
}

Report mesh(const MeshOptions& options) {
    const std::vector<std::filesystem::path> files = exported_files(options);
    for (const std::filesystem::path& file : files) require_not_an_input(file, options.world);

    const InputWorld input =
        open_input_world(options.world, {.bounded = true, .all_cubes = options.all_cubes});
    const Census census = take_census(input.source(), options.world.threads);
    const std::uint64_t voxels = census.total();

    World& world = *input.world;
    std::atomic<std::uint64_t> faces = 0;
    std::atomic<std::uint64_t> quads = 0;
    std::atomic<std::uint64_t> bytes = 0;
    const double ms = milliseconds_of([&] {
        mesh_whole_world(world, options.world.mesher, options.world.threads,
                         [&](ChunkKey /*key*/, const MeshView& view, int /*worker*/) {
                             faces += view.face_count();
                             quads += view.quad_count();
                             bytes += view.byte_count();
                         });
    });

    Report report{
        {{"voxels", voxels},
         {"faces", faces.load()},
         {"quads", quads.load()},
         {"bytes", bytes.load()},
         {"ms", ms},
         {"isa", name_of(options.world.mesher.isa)}},
        fmt::format(
            "{} blocks show {} faces, in {} quads of {} bytes in all\nLoaded and meshed in {:.1f} ms ({})\n",
            with_commas(voxels), with_commas(faces), with_commas(quads), with_commas(bytes), ms,
            name_of(options.world.mesher.isa))};
    if (files.empty()) return report;

    require_model_fits(options.output, faces);
    const auto write = exports_obj(options) ? write_obj : write_glb;
    write(options.output,
          build_model(world, census, first_theme(input, options.world),
                      {.tint = options.world.tint, .occlusion = options.world.mesher.occlusion}));
    for (const std::filesystem::path& file : files) {
        report.json["files"].push_back(file.string());
        report.text += fmt::format("Wrote {}\n", file.string());
    }
    return report;
}

}  // namespace

void add_mesh_command(Command& program) {
    Command command = program.add("mesh", "Mesh a whole world, and count or export the result",
                                  "mesh house.schem -o house.glb");
    MeshOptions& options = command.runs(mesh);
    command.output("OUT", "A .glb or .obj file", options.output);
    command.flag("--all-cubes", "Take every block as an opaque cube", options.all_cubes);
    add_world_options(command, options.world);
}

}  // namespace voxatlas::app
