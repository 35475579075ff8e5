#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/viewer/viewer.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::app {
namespace {

struct ViewCommandOptions {
    ViewerOptions viewer;
    std::optional<std::filesystem::path> stats;
};

Report view(const ViewCommandOptions& options) {
    // Better to learn that the file cannot be written before the flight than after it.
    if (options.stats) const ReplacementFile trial(*options.stats);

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
