#include <fmt/format.h>

#include <atomic>
#include <vector>

#include "app/cli/option_values.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/export/gltf.hpp"
#include "voxatlas/export/obj.hpp"
#include "voxatlas/mesh/whole_world.hpp"

namespace voxatlas::app {
namespace {

bool exports_obj(const Options& options) {
    return require_extension(options.output, {".glb", ".obj"}) == ".obj";
}

std::vector<std::filesystem::path> exported_files(const Options& options) {
    if (options.output.empty()) return {};
    if (!exports_obj(options)) return {options.output};
    const ObjSideFiles side_files = side_files_of(options.output);
    return {options.output, side_files.materials, side_files.atlas};
}

void require_not_an_input(const std::filesystem::path& file, const Options& options) {
    std::vector<std::filesystem::path> inputs = options.atlases;
    if (options.world) inputs.push_back(*options.world);
    for (const std::filesystem::path& input : inputs) {
        std::error_code absent;
        if (!std::filesystem::equivalent(file, input, absent)) continue;
        throw Error(fmt::format(
            "{}: the export reads this file, and would overwrite it; give -o another name", input.string()));
    }
}

}  // namespace

Report mesh(const Options& options) {
    const std::vector<std::filesystem::path> files = exported_files(options);
    for (const std::filesystem::path& file : files) require_not_an_input(file, options);

    const Subject subject = open_subject(options, Extent::finite);
    const Census census = take_census(subject.source(), options.threads);
    const std::uint64_t voxels = census.total();

    World world(subject.file.source);
    std::atomic<std::uint64_t> faces = 0, quads = 0, bytes = 0;
    const double ms = milliseconds_of([&] {
        mesh_whole_world(world, options.mesher, options.threads,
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
         {"isa", name_of(options.mesher.isa)}},
        fmt::format(
            "{} blocks show {} faces, in {} quads of {} bytes in all\nLoaded and meshed in {:.1f} ms ({})\n",
            with_commas(voxels), with_commas(faces), with_commas(quads), with_commas(bytes), ms,
            name_of(options.mesher.isa))};
    if (files.empty()) return report;

    require_model_fits(options.output, faces);
    const auto write = exports_obj(options) ? write_obj : write_glb;
    write(options.output, build_model(world, census, first_theme(subject, options),
                                      {.tint = options.draw.tint, .occlusion = options.mesher.occlusion}));
    for (const std::filesystem::path& file : files) {
        report.json["files"].push_back(file.string());
        report.text += fmt::format("Wrote {}\n", file.string());
    }
    return report;
}

}  // namespace voxatlas::app
