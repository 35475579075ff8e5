#include "app/viewer/world_export.hpp"

#include <mutex>

#include "app/exports.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/world/snapshot.hpp"

namespace voxatlas::app {

std::string WorldExport::convert(const std::filesystem::path& output, JobProgress& progress) const {
    guard.check(output);
    std::string message = "Wrote " + output.string();
    std::mutex mutex;
    const auto add_warning = [&](const std::string& warning) {
        const std::scoped_lock lock(mutex);
        message += '\n' + warning;
    };
    save_world(
        output, file,
        {.theme = theme.get(), .warn = add_warning, .threads = options.threads, .progress = progress.step()});
    if (file.spawn) add_warning("A save's entities, such as mobs and paintings, are not converted.");
    return message;
}

std::string WorldExport::write_model(const std::filesystem::path& output, JobProgress& progress) const {
    check_model_files(output, guard, false);
    // The look may have changed since the world was opened.
    World world(snapshot_of(std::make_shared<World>(file.source), theme->registry));
    MeshCounts counts;
    count_mesh(world, options, output, counts, progress.step(0, 0.2F));
    const Census census = take_census(world.source(), options.threads, progress.step(0.2F, 0.3F));
    export_model(world, census, *theme, options, output, progress.step(0.3F, 0.9F));
    return "Wrote " + output.string();
}

}  // namespace voxatlas::app
