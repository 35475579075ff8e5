#include "app/commands/commands.hpp"
#include "app/viewer/viewer.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::app {

Report view(const Options& options) {
    // Better to learn that the file cannot be written before the flight than after it.
    if (options.stats) const ReplacementFile trial(*options.stats);

    Viewer viewer(options);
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

}  // namespace voxatlas::app
