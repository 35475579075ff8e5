#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/output_guard.hpp"
#include "app/viewer/viewer.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::app {
namespace {

struct ViewCommandOptions {
    ViewerOptions viewer;
    std::optional<std::filesystem::path> stats;
};

void check_stats_file(const std::filesystem::path& stats, const ViewerOptions& options) {
    OutputGuard guard;
    guard.add_inputs(options.world);
    guard.add_inputs(options.view);
    if (options.save) guard.add_input(*options.save);
    guard.check(stats);
    // The saved world may have yet to be made.
    if (options.save && std::filesystem::weakly_canonical(std::filesystem::absolute(stats)) ==
                            std::filesystem::weakly_canonical(std::filesystem::absolute(*options.save)))
        throw Error(stats.string() + ": --save names that file too; give --stats another");
}

Report view(const ViewCommandOptions& options) {
    if (options.stats) check_stats_file(*options.stats, options.viewer);

    Viewer viewer(options.viewer);
    viewer.run();

    const ViewerStats stats = viewer.stats();
    const Camera& camera = stats.camera;
    Report report{
        {{"frames", stats.frames},
         {"camera", {camera.position.x, camera.position.y, camera.position.z, camera.yaw, camera.pitch}},
         {"atlas_uploads", stats.render.atlas_uploads},
         {"chunks_meshed", stats.scene.chunks_meshed},
         {"chunks_remeshed", stats.scene.chunks_remeshed},
         {"edits", stats.edits}}};
    if (options.stats) write_file(*options.stats, as_bytes(to_text(report.json)));
    viewer.close();
    return report;
}

}  // namespace

void add_view_command(Command& program) {
    Command command = program.add("view", "Fly through a world in a window (the default)",
                                  "castle.vox --atlas terrain.png");
    ViewCommandOptions& options = command.runs(view);
    command.text("--save", "FILE", "Keep the world and its edits here; resumed if it exists",
                 options.viewer.save);
    command.text("--stats", "FILE", "Write figures as JSON on exit", options.stats);
    add_world_options(command, options.viewer.world);
    add_view_options(command, options.viewer.view);
}

}  // namespace voxatlas::app
