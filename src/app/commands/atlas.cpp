#include <fmt/format.h>

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/option_values.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/layout.hpp"
#include "voxatlas/packs/save_theme.hpp"

namespace voxatlas::app {
namespace {

// A .vox colour shows its tile by number, so a world with any keeps the atlas as it is.
Theme narrowed_to_world(const Theme& theme, const Options& options) {
    const Subject subject = open_subject(options, Extent::finite);
    const Census census = take_census(subject.source(), options.threads);
    std::set<std::string> types;
    for (std::size_t id = 0; id < census.counts.size(); ++id) {
        const Block& block = subject.source().blocks()[id];
        if (block.tile_number > 0) return theme;
        if (census.counts[id] > 0) types.insert(block.type);
    }
    return theme_for_types(theme, types);
}

std::string wrapped(const std::vector<std::string>& words) {
    constexpr std::size_t kWidth = 100;
    std::string text, line = " ";
    for (const std::string& word : words) {
        if (line.size() + word.size() >= kWidth) text += std::exchange(line, " ") + '\n';
        line += ' ' + word;
    }
    return text + line + '\n';
}

}  // namespace

Report atlas_build(const Options& options) {
    require_extension(options.output, {".png"});
    const std::filesystem::path& source = options.inputs.front();
    if (std::error_code error; std::filesystem::equivalent(source, options.output, error)) {
        throw Error(fmt::format("{}: would be overwritten by its own atlas; choose another name with -o",
                                source.string()));
    }
    const Theme whole = with_warnings(load_theme(source, options.theme), print_warning);
    const Theme theme = options.world ? narrowed_to_world(whole, options) : whole;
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

Report atlas_check(const Options& options) {
    ThemeOptions thorough = options.theme;
    thorough.read_every_file = true;
    const LoadedTheme loaded = load_theme(options.inputs.front(), thorough);
    const Theme& theme = loaded.theme;

    Report report{{{"layout", theme.layout},
                   {"tile", theme.atlas.tile_width()},
                   {"problems", Json::array()},
                   {"missing", loaded.missing}}};
    report.text =
        fmt::format("{} ({}): tiles of {} pixels, {} of {} blocks, {} problems\n", theme.name, theme.layout,
                    theme.atlas.tile_width(), theme.texture_map.size() - loaded.missing.size(),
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

Report atlas_split(const Options& options) {
    const std::filesystem::path& source = options.inputs.front();
    std::optional<Grid> grid = options.theme.grid;
    std::optional<std::string> layout = options.theme.layout;
    if (std::error_code error; !layout && std::filesystem::exists(layout_path_of(source), error))
        layout = layout_path_of(source).string();
    if (!grid && layout) grid = load_layout(*layout).grid;
    const Atlas atlas = make_atlas(read_image(source), grid, source.string());

    make_folder(options.output);
    const int count = atlas.grid.tiles();
    for (int index = 0; index < count; ++index) {
        write_png(options.output / fmt::format("{:0{}}.png", index + 1, std::to_string(count).size()),
                  atlas.pixels_of(tile_at(index, atlas.grid)));
    }
    return {{{"columns", atlas.grid.columns},
             {"rows", atlas.grid.rows},
             {"tile", atlas.tile_width()},
             {"tiles", count}},
            fmt::format("Wrote {} tiles to {}\n", count, options.output.string())};
}

}  // namespace voxatlas::app
