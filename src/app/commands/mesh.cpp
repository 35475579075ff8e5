#include <fmt/format.h>

#include <optional>
#include <vector>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/exports.hpp"
#include "app/input_world.hpp"
#include "app/output_guard.hpp"
#include "app/stopwatch.hpp"

namespace voxatlas::app {
namespace {

struct MeshOptions {
    WorldOptions world;
    std::filesystem::path output;  ///< Empty: only count.
    bool all_cubes = false;
    bool force = false;
};

// Returns the files that the export will write.
std::vector<std::filesystem::path> check_outputs(const MeshOptions& options, const OutputGuard& guard) {
    if (options.output.empty()) return {};
    return check_model_files(options.output, guard, options.force);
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
    const double ms = milliseconds_of([&] {
        count_mesh(*input.world, options.world, options.output, counts, ProgressBar("Meshing").callback());
    });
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
    if (theme) {
        export_model(*input.world, census, *theme, options.world, options.output,
                     ProgressBar("Exporting").callback());
    }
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
