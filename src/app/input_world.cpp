#include "app/input_world.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <system_error>

#include "app/cli/report.hpp"
#include "app/file_names.hpp"
#include "app/user_folders.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/terrain/terrain.hpp"
#include "voxatlas/world/showcase.hpp"
#include "voxatlas/world/spawn.hpp"

namespace voxatlas::app {
namespace {

constexpr std::int64_t kDefaultSeed = 1;

void warn_of_unknown_blocks(const std::filesystem::path& path, const InputWorld& input) {
    constexpr std::size_t kMostNames = 8;
    // A save's blocks are known only once they are read, so those round its spawn stand for all.
    if (input.file.spawn && input.source().bounds()) {
        const glm::ivec3 spawn(glm::floor(clamp_spawn(input.source(), *input.file.spawn)));
        static_cast<void>(input.world->surroundings(column_of(spawn)));
    }
    const BlockTable& blocks = input.source().blocks();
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
std::string identity_of_world(const WorldOptions& options) {
    if (!options.path)
        return options.showcase ? "showcase" : fmt::format("seed {}", options.seed.value_or(kDefaultSeed));
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole_path(*options.path), error);
    return (error ? whole_path(*options.path) : real).string();
}

void require_same_world(const SavedSource& saved, const WorldOptions& options) {
    const SaveFacts& facts = saved.facts();
    if (!options.path && !options.showcase) {
        if (!options.seed || facts.underlay.seed == options.seed) return;
    }
    if (options.path && is_same_file(*options.path, saved.path())) return;
    if (identity_of_world(options) == facts.made_from) return;
    throw Error(
        fmt::format("{}: holds another world than {}; leave that out to resume it, or choose another file",
                    saved.path().string(), identity_of_world(options)));
}

// A part no longer follows its underlay, so it is saved whole.
void clip_to(InputWorld& input, const Box& box) {
    input.file.source = clip(input.file.source, box);
    input.save_facts.underlay = {};
}

bool fits_a_build(const Box& box) { return box.cells() <= static_cast<double>(limits::kBuildCells); }

void clip_terrain(InputWorld& input, const WorldOptions& options) {
    Box edits;
    if (input.saved) {
        for (const ChunkKey key : input.saved->stored_keys()) edits = enclosure(edits, box_of(key));
    }
    Box box = intersection(options.bounds.value_or(enclosure(Terrain::sample_box(), edits)),
                           enclosure(Terrain::whole_box(), edits));
    if (!fits_a_build(box)) {
        if (options.bounds) {
            throw Error(
                fmt::format("--bounds: the box holds more than the limit of {} cells; give a smaller one",
                            limits::kBuildCells));
        }
        print_warning(input.name +
                      ": its edits lie too far apart for one box, so only the terrain round "
                      "the origin is taken; choose another part with --bounds");
        box = Terrain::sample_box();
    }
    clip_to(input, box);
}

InputWorld open_file(const std::filesystem::path& path, const OpenOptions& options) {
    InputWorld input{.name = whole_path(path).filename().string(), .file = open_world(path, options)};
    input.saved = std::dynamic_pointer_cast<const SavedSource>(input.file.source);
    if (input.saved) {
        input.save_facts = input.saved->facts();
    } else if (input.file.spawn) {
        input.save_facts.underlay.minecraft_save = whole_path(path);
        input.save_facts.underlay.dimension = input.file.dimension;
    }
    return input;
}

std::shared_ptr<const Theme> load_look(const WorldOptions& options) {
    if (options.atlases.empty() && options.theme.bases.empty()) return nullptr;
    const std::filesystem::path top = options.atlases.empty() ? "" : options.atlases.front();
    return std::make_shared<const Theme>(with_warnings(load_theme(top, options.theme), print_warning));
}

InputWorld open_unclipped(const WorldOptions& options, const WorldNeeds& needs, const Theme* look) {
    BlockTableOptions blocks{.all_cubes = needs.all_cubes};
    if (needs.registry) blocks.registry = needs.registry;
    if (look != nullptr && look->registry) blocks.registry = look->registry;
    const OpenOptions open{.blocks = blocks,
                           .warn = print_warning,
                           .dimension = options.dimension,
                           .follow_player = needs.follow_player && !options.bounds,
                           .cache_folder = cache_folder()};
    if (needs.resume && file_status(*needs.resume)) {
        if (!is_saved_world(*needs.resume))
            throw Error(needs.resume->string() + ": exists, and is no saved world; give --save another name");
        InputWorld input = open_file(*needs.resume, open);
        require_same_world(*input.saved, options);
        return input;
    }
    if (options.path) return open_file(*options.path, open);
    if (!options.dimension.empty()) throw Error("--dimension: give a Minecraft save as WORLD");
    if (options.showcase) return {"showcase", {.format = "showcase", .source = make_showcase(blocks)}};
    const std::int64_t seed = options.seed.value_or(kDefaultSeed);
    return {.name = identity_of_world(options),
            .file = {.format = "terrain", .source = std::make_shared<Terrain>(seed, blocks)},
            .save_facts = {.underlay = {.seed = seed}}};
}

}  // namespace

InputWorld open_input_world(const WorldOptions& options, const WorldNeeds& needs) {
    const std::shared_ptr<const Theme> look = needs.registry ? nullptr : load_look(options);
    InputWorld input = open_unclipped(options, needs, look.get());
    input.look = look;
    input.save_facts.made_from = identity_of_world(options);
    input.whole = needs.bounded || options.bounds;
    input.has_tight_bounds = !input.source().streams() && !options.bounds;
    if (input.whole && !input.source().bounds()) {
        clip_terrain(input, options);
    } else if (options.bounds) {
        clip_to(input, *options.bounds);
    }
    input.world = std::make_shared<World>(input.file.source);
    if (options.path && needs.warn_of_unknown_blocks) warn_of_unknown_blocks(*options.path, input);
    return input;
}

std::shared_ptr<const Theme> first_theme(const InputWorld& input, const WorldOptions& options) {
    if (input.file.palette && options.atlases.empty())
        return std::make_shared<const Theme>(palette_theme(*input.file.palette));
    return input.look ? input.look : std::make_shared<const Theme>(builtin_theme());
}

}  // namespace voxatlas::app
