#include <fmt/format.h>

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/option_values.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "app/output_guard.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/layout.hpp"
#include "voxatlas/packs/save_theme.hpp"

namespace voxatlas::app {
namespace {

constexpr const char* kAtlasSourceHelp = "An atlas image, a pack or a folder of tiles";

struct AtlasBuildOptions {
    std::filesystem::path source;
    std::filesystem::path output;
    ThemeOptions theme;
    std::optional<std::filesystem::path> world;
    std::string dimension;
    bool force = false;
};

struct AtlasCheckOptions {
    std::filesystem::path source;
    ThemeOptions theme;
    bool strict = false;
};

struct AtlasSplitOptions {
    std::filesystem::path source;
    std::filesystem::path output;
    ThemeOptions theme;
};

// A .vox colour shows its tile by number, so a world with any keeps the atlas as it is.
Theme narrowed_to_world(const Theme& theme, const AtlasBuildOptions& options) {
    const InputWorld input = open_input_world(
        {.path = options.world, .dimension = options.dimension, .theme = options.theme}, {.bounded = true});
    const Census census = take_census(input.source());
    std::set<std::string> types;
    for (std::size_t id = 0; id < census.counts.size(); ++id) {
        const Block& block = input.source().blocks()[id];
        if (block.tile_number > 0) return theme;
        if (census.counts[id] > 0) types.insert(block.type);
    }
    return theme;
}

std::string wrapped(const std::vector<std::string>& words) {
    constexpr std::size_t kWidth = 100;
    std::string text;
    std::string line = " ";
    for (const std::string& word : words) {
        if (line.size() + word.size() >= kWidth) text += std::exchange(line, " ") + '\n';
        line += ' ' + word;
    }
    return text + line + '\n';
}

Report atlas_build(const AtlasBuildOptions& options) {
    require_extension(options.output, {".png"});
    const std::filesystem::path& source = options.source;
    OutputGuard guard;
    guard.add_atlas(source, options.theme);
    if (options.world) guard.add_input(*options.world);
    guard.check(options.output);
    const Theme whole = with_warnings(load_theme(source, options.theme), print_warning);
    const Theme theme = options.world ? narrowed_to_world(whole, options) : whole;
    guard.add_inputs(whole);
    guard.check(options.output);
    const bool ours = has_our_layout(options.output);
    guard.check_side_file(layout_path_of(options.output), ours, options.force);
    if (!theme.animations.empty()) guard.check_side_file(frames_path_of(options.output), ours, options.force);
    save_theme(theme, options.output);

    const Atlas& atlas = theme.atlas;
    int tiles = 0;
    for (int index = 0; index < atlas.grid.tiles(); ++index)
        tiles += is_blank(atlas.pixels_of(tile_at(index, atlas.grid))) ? 0 : 1;
    return {{{"columns", atlas.grid.columns},
             {"rows", atlas.grid.rows},
             {"tile", atlas.tile_width()},
             {"tiles", tiles},
             {"animations", theme.animations.size()},
             {"layout", whole.layout}},
            fmt::format("Wrote {} and {}: {} tiles of {} pixels on a {}x{} grid, from {} ({})\n",
                        options.output.string(), layout_path_of(options.output).string(), tiles,
                        atlas.tile_width(), atlas.grid.columns, atlas.grid.rows, whole.name, whole.layout)};
}

void add_atlas_build(Command& atlas) {
    Command command =
        atlas.add("build", "Make one image and its layout", "atlas build pack.zip -o atlas.png");
    AtlasBuildOptions& options = command.runs(atlas_build);
    command.input("SOURCE", kAtlasSourceHelp, options.source);
    command.output("OUT.png", "The atlas; its layout goes beside it", options.output).required();
    add_force_option(command, options.force);
    command.integer("--tile", "PIXELS", "Tile size (the commonest)", options.theme.tile_size, 1, 1024);
    command.text("--world", "WORLD", "Only the tiles that this world shows", options.world);
    add_dimension_option(command, options.dimension);
    add_layout_options(command, options.theme);
}

Report atlas_check(const AtlasCheckOptions& options) {
    ThemeOptions thorough = options.theme;
    thorough.read_every_file = true;
    thorough.findings_only = true;
    const LoadedTheme loaded = load_theme(options.source, thorough);
    const Theme& theme = loaded.theme;

    Report report{{{"layout", theme.layout},
                   {"tile", loaded.tile_size},
                   {"problems", Json::array()},
                   {"missing", loaded.missing}}};
    report.text =
        fmt::format("{} ({}): tiles of {} pixels, {} of {} blocks, {} problems\n", theme.name, theme.layout,
                    loaded.tile_size, theme.texture_map.size() - loaded.missing.size(),
                    theme.texture_map.size(), loaded.problems.size());
    for (const Problem& problem : loaded.problems) {
        report.json["problems"].push_back({{"file", problem.file}, {"message", problem.message}});
        report.text += problem.text() + '\n';
    }
    if (!loaded.missing.empty())
        report.text += "Missing, and taken from the default theme:\n" + wrapped(loaded.missing);
    report.exit_status = options.strict && !loaded.problems.empty() ? 1 : 0;
    return report;
}

void add_atlas_check(Command& atlas) {
    Command command = atlas.add("check", "Say what an artist should fix", "atlas check my-pack");
    AtlasCheckOptions& options = command.runs(atlas_check);
    command.input("SOURCE", kAtlasSourceHelp, options.source);
    command.flag("--strict", "Exit with 1 if there is a problem", options.strict);
    add_layout_options(command, options.theme);
}

Report atlas_split(const AtlasSplitOptions& options) {
    const std::filesystem::path& source = options.source;
    std::optional<Grid> grid = options.theme.grid;
    std::optional<std::string> layout = options.theme.layout;
    if (std::error_code error; !layout && std::filesystem::exists(layout_path_of(source), error))
        layout = layout_path_of(source).string();
    if (!grid && layout) grid = load_layout(*layout).grid;
    const Atlas atlas = make_atlas(read_image(source), grid, source.string());

    make_folder(options.output);
    const int count = atlas.grid.tiles();
    const auto path_of = [&](int index) {
        return options.output / fmt::format("{:0{}}.png", index + 1, std::to_string(count).size());
    };
    OutputGuard guard;
    guard.add_input(source);
    for (int index = 0; index < count; ++index) guard.check(path_of(index));
    for (int index = 0; index < count; ++index)
        write_png(path_of(index), atlas.pixels_of(tile_at(index, atlas.grid)));
    return {{{"columns", atlas.grid.columns},
             {"rows", atlas.grid.rows},
             {"tile", atlas.tile_width()},
             {"tiles", count}},
            fmt::format("Wrote {} tiles to {}\n", count, options.output.string())};
}

void add_atlas_split(Command& atlas) {
    Command command = atlas.add("split", "Write one PNG a tile", "atlas split terrain.png -o tiles");
    AtlasSplitOptions& options = command.runs(atlas_split);
    command.input("IMAGE", "An atlas image", options.source);
    command.output("DIR", "The folder for the tiles", options.output).required();
    add_layout_options(command, options.theme);
}

}  // namespace

void add_atlas_commands(Command& program) {
    Command atlas = program.add_group("atlas", "Build, check and split atlases");
    add_atlas_build(atlas);
    add_atlas_check(atlas);
    add_atlas_split(atlas);
}

}  // namespace voxatlas::app
