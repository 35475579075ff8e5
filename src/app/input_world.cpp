#include "app/input_world.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <system_error>

#include "app/cli/report.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/scene/frustum.hpp"
#include "voxatlas/world/showcase.hpp"

namespace voxatlas::app {
namespace {

Camera opening_camera(const Subject& subject, const Options& options) {
    Camera camera = options.camera;
    if (options.camera_placed) return camera;
    if (subject.camera && !options.from) {
        camera.position = subject.camera->position;
        camera.yaw = subject.camera->yaw;
        camera.pitch = subject.camera->pitch;
        return camera;
    }
    if (subject.streams) return standing_at(subject.start.value(), camera);
    const Heading heading = options.from.value_or(Heading(kOverviewYaw, kOverviewPitch));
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

// A Minecraft save goes by its folder, however it was named.
std::filesystem::path whole_path(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    const bool inside = !whole.has_filename() || whole.filename() == "level.dat";
    return inside ? whole.parent_path() : whole;
}

// What a saved world remembers of its beginning, to tell whether a command line means the same one.
std::string identity_of_world(const Options& options) {
    if (!options.world) return options.showcase ? "showcase" : fmt::format("seed {}", options.seed);
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole_path(*options.world), error);
    return (error ? whole_path(*options.world) : real).string();
}

void require_same_world(const SavedSource& saved, const Options& options) {
    const SaveFacts& facts = saved.facts();
    if (!options.world && !options.showcase) {
        if (!options.given.contains("--seed") || facts.underlay.seed == options.seed) return;
    }
    if (options.world && is_same_file(*options.world, saved.path())) return;
    if (identity_of_world(options) == facts.made_from) return;
    throw Error(
        fmt::format("{}: holds another world than {}; leave that out to resume it, or choose another file",
                    saved.path().string(), identity_of_world(options)));
}

// A part no longer follows its underlay, so it is saved whole.
void clip_subject(Subject& subject, const Box& box) {
    subject.file.source = clip(subject.file.source, box);
    subject.save_facts.underlay = {};
}

bool fits_a_build(const Box& box) { return box.cells() <= static_cast<double>(limits::kBuildCells); }

void give_terrain_an_end(Subject& subject, const Options& options) {
    Box edits;
    if (subject.saved) {
        for (const ChunkKey key : subject.saved->stored_keys()) edits = enclosure(edits, box_of(key));
    }
    Box box = intersection(options.bounds.value_or(enclosure(Terrain::sample_box(), edits)),
                           enclosure(Terrain::whole_box(), edits));
    if (!fits_a_build(box)) {
        if (options.bounds) {
            throw Error(
                fmt::format("--bounds: the box holds more than the limit of {} cells; give a smaller one",
                            limits::kBuildCells));
        }
        print_warning(subject.name +
                      ": its edits lie too far apart for one box, so only the terrain round "
                      "the origin is taken; choose another part with --bounds");
        box = Terrain::sample_box();
    }
    clip_subject(subject, box);
}

Subject file_subject(const std::filesystem::path& path, const Options& options) {
    Subject subject{
        .name = whole_path(path).filename().string(),
        .file = open_world(path, {.blocks = {.all_cubes = options.all_cubes}, .warn = print_warning})};
    subject.saved = std::dynamic_pointer_cast<const SavedSource>(subject.file.source);
    if (!subject.saved) {
        if (subject.file.spawn) subject.save_facts.underlay.minecraft_save = whole_path(path);
        return subject;
    }
    subject.save_facts = subject.saved->facts();
    if (const std::optional<Pose>& pose = subject.save_facts.camera)
        subject.camera = Camera{.position = pose->position, .yaw = pose->yaw, .pitch = pose->pitch};
    if (const auto* terrain = dynamic_cast<const Terrain*>(subject.saved->underlay()))
        subject.start = terrain->scenic_view();
    return subject;
}

Subject resumed_subject(const Options& options) {
    if (!is_saved_world(*options.save))
        throw Error(options.save->string() + ": exists, and is no saved world; give --save another name");
    Subject subject = file_subject(*options.save, options);
    require_same_world(*subject.saved, options);
    return subject;
}

Subject unclipped_subject(const Options& options) {
    if (options.save && file_status(*options.save)) return resumed_subject(options);
    if (options.world) return file_subject(*options.world, options);
    const BlockTableOptions blocks{.all_cubes = options.all_cubes};
    if (options.showcase) return {"showcase", {.format = "showcase", .source = make_showcase(blocks)}};
    const auto terrain = std::make_shared<Terrain>(options.seed, blocks);
    return {.name = identity_of_world(options),
            .file = {.format = "terrain", .source = terrain},
            .start = terrain->scenic_view(),
            .save_facts = {.underlay = {.seed = options.seed}}};
}

}  // namespace

Subject open_subject(const Options& options, Extent extent, UnknownBlocks unknown) {
    const bool whole = extent == Extent::finite || options.from || options.bounds;
    Subject subject = unclipped_subject(options);
    subject.save_facts.made_from = identity_of_world(options);
    if (!subject.source().bounds()) {
        if (whole) give_terrain_an_end(subject, options);
    } else {
        if (options.bounds) clip_subject(subject, *options.bounds);
        if (subject.file.spawn) subject.start = viewpoint_over(subject.file.source, *subject.file.spawn);
    }
    subject.streams = subject.start && !whole;
    if (options.world && unknown == UnknownBlocks::warn)
        warn_of_unknown_blocks(*options.world, subject.source().blocks());
    return subject;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored);
}

Theme first_theme(const Subject& subject, const Options& options) {
    if (!options.atlases.empty())
        return with_warnings(load_theme(options.atlases.front(), options.theme), print_warning);
    return subject.file.palette ? palette_theme(*subject.file.palette) : builtin_theme();
}

Haste haste_on(const gl::Context& context) { return context.is_software() ? Haste::much : Haste::none; }

void fit_detail(Shot& shot, const Subject& subject, const Options& options, Haste haste) {
    if (!options.lod) return;
    shot.scene.detail = Detail::for_view(shot.camera, shot.draw.size.y,
                                         {subject.streams, haste == Haste::much, options.lod_pixels});
    shot.draw.full_detail_within = shot.scene.detail.full_within;
}

Shot compose_shot(const Subject& subject, const Options& options) {
    Shot shot{opening_camera(subject, options),
              {.mesher = options.mesher, .distance = options.distance, .threads = options.threads},
              options.draw};
    if (subject.streams) shot.scene.distance = options.distance.value_or(kStreamingDistance);
    fit_detail(shot, subject, options, Haste::none);
    shot.scene.light = !options.draw.unlit;
    shot.draw.fog_distance = shot.scene.distance;
    return shot;
}

}  // namespace voxatlas::app
