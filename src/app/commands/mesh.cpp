#include <fmt/format.h>

#include <atomic>
#include <optional>
#include <vector>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "app/output_guard.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/export/gltf.hpp"
#include "voxatlas/export/obj.hpp"
#include "voxatlas/mesh/whole_world.hpp"

namespace voxatlas::app {
namespace {

struct MeshOptions {
    WorldOptions world;
    std::filesystem::path output;  ///< Empty: only count.
    bool all_cubes = false;
    bool force = false;
};

struct MeshCounts {
    std::atomic<std::uint64_t> faces = 0;
    std::atomic<std::uint64_t> quads = 0;
    std::atomic<std::uint64_t> bytes = 0;
};

bool exports_obj(const MeshOptions& options) {
    return require_extension(options.output, {".glb", ".obj"}) == ".obj";
}

// Returns the files that the export will write.
std::vector<std::filesystem::path> check_outputs(const MeshOptions& options, const OutputGuard& guard) {
    if (options.output.empty()) return {};
    const bool is_obj = exports_obj(options);
    guard.check(options.output);
    if (!is_obj) return {options.output};
    const ObjSideFiles side_files = side_files_of(options.output);
    for (const std::filesystem::path& file : {side_files.materials, side_files.atlas})
        guard.check_side_file(file, side_files.are_ours(), options.force);
    return {options.output, side_files.materials, side_files.atlas};
}

// An export that is too large is refused as soon as the count shows it, however much of the world is left.
void count_mesh(World& world, const MeshOptions& options, MeshCounts& counts) {
    const auto count = [&](ChunkKey /*key*/, const MeshView& view, int /*worker*/) {
        counts.faces += view.face_count();
        counts.quads += view.quad_count();
        counts.bytes += view.byte_count();
        if (!options.output.empty()) require_model_fits(options.output, counts.faces);
    };
    mesh_whole_world(world, options.world.mesher, options.world.threads, count,
                     ProgressBar("Meshing").callback());
}

void export_model(World& world, const Census& census, const Theme& theme, const MeshOptions& options) {
    const Model model = build_model(world, census, theme,
                                    {.tint = options.world.tint,
                                     .occlusion = options.world.mesher.occlusion,
                                     .progress = ProgressBar("Exporting").callback()});
    const auto write = exports_obj(options) ? write_obj : write_glb;
    write(options.output, model);
}

Report mesh(const MeshOptions& options) {
    OutputGuard guard;
    guard.add_inputs(options.world);
    const std::vector<std::filesystem::path> files = check_outputs(options, guard);
    const InputWorld input =
        open_input_world(options.world, {.bounded = true, .all_cubes = options.all_cubes});
    std::shared_ptr<const Theme> theme;
    if (!files.empty()) {
        theme = first_theme(input, options.world);
        guard.add_inputs(*theme);
        check_outputs(options, guard);
    }

    MeshCounts counts;
    const double ms = milliseconds_of([&] { count_mesh(*input.world, options, counts); });
    const Census census =
        take_census(input.source(), options.world.threads, ProgressBar("Counting").callback());
    const std::string_view isa = name_of(options.world.mesher.isa);
    Report report{
        {{"voxels", census.total()},
         {"faces", counts.faces.load()},
         {"quads", counts.quads.load()},
         {"bytes", counts.bytes.load()},
         {"ms", ms},
         {"isa", isa}},
        fmt::format(
            "{} blocks show {} faces, in {} quads of {} bytes in all\nLoaded and meshed in {:.1f} ms ({})\n",
            with_commas(census.total()), with_commas(counts.faces), with_commas(counts.quads),
            with_commas(counts.bytes), ms, isa)};
    if (theme) export_model(*input.world, census, *theme, options);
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
    add_force_option(command, options.force);
    command.flag("--all-cubes", "Take every block as an opaque cube", options.all_cubes);
    add_world_options(command, options.world);
}

}  // namespace voxatlas::app
