#include "app/subject.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/report.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/world/showcase.hpp"

namespace voxatlas::app {
namespace {

constexpr double kStreamingDistance = 256;
constexpr Heading kOverview{325, -28};

Camera opening_camera(const Subject& subject, const Options& options) {
    Camera camera = options.camera;
    if (options.camera_placed) return camera;
    if (subject.streams) {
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

// A little above whatever stands round the spawn: the height that a save gives is often underground.
Viewpoint viewpoint_over(World& world, glm::dvec3 spawn) {
    constexpr int kRadius = 4, kHeadroom = 4;
    const glm::ivec3 centre(glm::floor(spawn));
    std::optional<int> ground;
    for (int z = centre.z - kRadius; z <= centre.z + kRadius; ++z) {
        for (int x = centre.x - kRadius; x <= centre.x + kRadius; ++x) {
            const std::shared_ptr<const ChunkColumn> column = world.column(column_of({x, 0, z}));
            if (column->empty()) continue;
            const int bottom = ground.value_or(column->begin()->first * kChunkSide);
            int y = (column->rbegin()->first + 1) * kChunkSide - 1;
            while (y >= bottom && block_in(column.get(), {x, y, z}) == kAir) --y;
            if (y >= bottom) ground = y;
        }
    }
    return {{spawn.x, ground.value_or(centre.y) + 1 + kHeadroom, spawn.z}, kOverview.x};
}

// Reads only the columns round the spawn, or round the nearest place inside --bounds.
Viewpoint enter_save(const WorldFile& save) {
    const Box box = save.source->bounds().value();
    glm::dvec3 place = save.spawn.value();
    if (!box.empty()) place = glm::clamp(place, glm::dvec3(box.min), glm::dvec3(box.max) - 0.5);
    World world(save.source);
    // This brings their blocks into the table, where the unknown ones are looked for.
    static_cast<void>(world.surroundings(column_of(glm::ivec3(glm::floor(place)))));
    return viewpoint_over(world, place);
}

void warn_of_unknown_blocks(const std::filesystem::path& path, const BlockTable& blocks) {
    constexpr std::size_t kMostNames = 8;
    std::set<std::string> unknown;
    for (std::size_t id = 0; id < blocks.size(); ++id) {
        if (!blocks[id].known) unknown.insert(blocks[id].name());
    }
    if (unknown.empty()) return;
    std::vector<std::string> listed(unknown.begin(), unknown.end());
    listed.resize(std::min(listed.size(), kMostNames));
    const std::size_t more = unknown.size() - listed.size();
    print_warning(fmt::format("{}: unknown blocks, drawn with stand-ins: {}{}", path.string(),
                              fmt::join(listed, ", "), more > 0 ? fmt::format(" and {} more", more) : ""));
}

// A save goes by its folder, however it was named.
std::string title_of(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    const bool inside = !whole.has_filename() || whole.filename() == "level.dat";
    return (inside ? whole.parent_path() : whole).filename().string();
}

Subject file_subject(const std::filesystem::path& path, const Options& options, bool whole) {
    Subject subject{
        .file = open_world(path, {.blocks = {.all_cubes = options.all_cubes}, .warn = print_warning})};
    subject.name = title_of(path);
    if (options.bounds) subject.file.source = clip(subject.file.source, *options.bounds);
    if (subject.file.spawn) {
        subject.start = enter_save(subject.file);
        subject.streams = !whole;
    }
    return subject;
}

Subject showcase_subject(const Options& options) {
    Subject subject{"showcase",
                    {.format = "showcase", .source = make_showcase({.all_cubes = options.all_cubes})}};
    if (options.bounds) subject.file.source = clip(subject.file.source, *options.bounds);
    return subject;
}

Subject terrain_subject(const Options& options, bool whole) {
    const auto terrain =
        std::make_shared<Terrain>(options.seed, BlockTableOptions{.all_cubes = options.all_cubes});
    Subject subject{.name = fmt::format("seed {}", options.seed),
                    .file = {.format = "terrain", .source = terrain},
                    .start = terrain->scenic_view(),
                    .streams = !whole};
    if (!whole) return subject;
    const Box box = intersection(options.bounds.value_or(Terrain::sample_box()), Terrain::whole_box());
    if (box.cells() > static_cast<double>(limits::kBuildCells)) {
        throw Error(fmt::format("--bounds: the box holds more than the limit of {} cells; give a smaller one",
                                limits::kBuildCells));
    }
    subject.file.source = clip(terrain, box);
    return subject;
}

}  // namespace

Subject open_subject(const Options& options, Extent extent, UnknownBlocks unknown) {
    const bool whole = extent == Extent::finite || options.from || options.bounds;
    if (!options.world) return options.showcase ? showcase_subject(options) : terrain_subject(options, whole);
    Subject subject = file_subject(*options.world, options, whole);
    if (unknown == UnknownBlocks::warn) warn_of_unknown_blocks(*options.world, subject.source().blocks());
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
    Shot shot{opening_camera(subject, options),
              {.mesher = options.mesher, .distance = options.distance, .threads = options.threads},
              options.draw};
    if (subject.streams) shot.scene.distance = options.distance.value_or(kStreamingDistance);
    shot.scene.light = !options.draw.unlit;
    shot.draw.fog_distance = shot.scene.distance;
    return shot;
}

}  // namespace voxatlas::app
