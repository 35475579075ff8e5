#include <fmt/core.h>

#include <atomic>

#include "app/commands/commands.hpp"
#include "app/stopwatch.hpp"
#include "app/subject.hpp"
#include "voxatlas/mesh/whole_world.hpp"

namespace voxatlas::app {

Report mesh(const Options& options) {
    const Subject subject = open_subject(options, Extent::finite);
    const std::uint64_t voxels = take_census(subject.source(), options.threads).total();

    World world(subject.file.source);
    std::atomic<std::uint64_t> faces = 0, quads = 0;
    const double ms = milliseconds_of([&] {
        mesh_whole_world(world, options.mesher, options.threads,
                         [&](ChunkKey /*key*/, const MeshView& view, int /*worker*/) {
                             faces += view.face_count();
                             quads += view.quad_count();
                         });
    });

    const std::uint64_t bytes = quads * sizeof(Quad);
    return {
        {{"voxels", voxels},
         {"faces", faces.load()},
         {"quads", quads.load()},
         {"bytes", bytes},
         {"ms", ms},
         {"isa", name_of(options.mesher.isa)}},
        fmt::format(
            "{} blocks show {} faces, in {} quads of {} bytes in all\nLoaded and meshed in {:.1f} ms ({})\n",
            with_commas(voxels), with_commas(faces), with_commas(quads), with_commas(bytes), ms,
            name_of(options.mesher.isa))};
}

}  // namespace voxatlas::app
