#include "app/subject.hpp"

#include <fmt/core.h>

#include "app/report.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/world/showcase.hpp"

namespace voxatlas::app {
namespace {

constexpr double kTerrainDistance = 256;
constexpr Heading kOverview{325, -28};

Camera opening_camera(const Subject& subject, const Options& options) {
    Camera camera = options.camera;
    if (options.camera_placed) return camera;
    if (!subject.source().bounds()) {
        camera.position = subject.start.value().position;
        camera.yaw = subject.start->yaw;
        camera.pitch = -9;
        return camera;
    }
    const Heading heading = options.from.value_or(kOverview);
    camera.yaw = heading.x;
    camera.pitch = heading.y;
    if (options.from) camera.ortho_height = 1;
    // Only a whole build knows its tight box.
    const bool tight = !subject.start && !options.bounds;
    const Box box = tight ? *subject.source().bounds() : take_census(subject.source(), options.threads).box;
    camera = framing(camera, box, static_cast<double>(options.draw.size.x) / options.draw.size.y);
    if (options.camera.ortho_height) camera.ortho_height = options.camera.ortho_height;
    return camera;
}

}  // namespace

Subject open_subject(const Options& options, Extent extent) {
    const BlockTableOptions blocks{.all_cubes = options.all_cubes};
    Subject subject;
    if (options.world) {
        subject = {.name = options.world->filename().string(),
                   .file = open_world(*options.world, {.blocks = blocks})};
    } else if (options.showcase) {
        subject = {"showcase", {.format = "showcase", .source = make_showcase(blocks)}};
    } else {
        const auto terrain = std::make_shared<Terrain>(options.seed, blocks);
        subject = {fmt::format("seed {}", options.seed),
                   {.format = "terrain", .source = terrain},
                   terrain->scenic_view()};
    }

    std::optional<Box> box = options.bounds;
    if (!subject.source().bounds()) {
        if (!box && (extent == Extent::finite || options.from)) box = Terrain::sample_box();
        if (box &&
            intersection(*box, Terrain::whole_box()).cells() > static_cast<double>(limits::kBuildCells)) {
            throw Error(
                fmt::format("--bounds: the box holds more than the limit of {} cells; give a smaller one",
                            limits::kBuildCells));
        }
        if (box) box = intersection(*box, Terrain::whole_box());
    }
    if (box) subject.file.source = clip(subject.file.source, *box);
    return subject;
}

Theme with_warnings(LoadedTheme loaded) {
    for (const Problem& problem : loaded.problems) {
        if (problem.lost_art) print_warning(problem.text());
    }
    return std::move(loaded.theme);
}

Theme first_theme(const Subject& subject, const Options& options) {
    if (!options.atlases.empty()) return with_warnings(load_theme(options.atlases.front(), options.theme));
    return subject.file.palette ? palette_theme(*subject.file.palette) : builtin_theme();
}

Shot compose_shot(const Subject& subject, const Options& options) {
    Shot shot{
        opening_camera(subject, options), {options.mesher, options.distance, options.threads}, options.draw};
    if (!subject.source().bounds()) shot.scene.distance = options.distance.value_or(kTerrainDistance);
    shot.draw.fog_distance = shot.scene.distance;
    return shot;
}

}  // namespace voxatlas::app
