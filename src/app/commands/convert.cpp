#include <fmt/format.h>

#include "app/cli/option_values.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "app/output_guard.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"

namespace voxatlas::app {
namespace {

struct ConvertOptions {
    WorldOptions world;
    std::filesystem::path output;
};

void convert_to_saved_world(const InputWorld& input, const ConvertOptions& options,
                            const Progress& progress) {
    NewSaveOptions save{.facts = input.save_facts,
                        .replace = true,
                        .require_blocks = true,
                        .threads = options.world.threads,
                        .progress = progress};
    // A converted file stands alone, so a Minecraft save is copied into it.
    save.facts.underlay.minecraft_save.clear();
    const SavedWorldWriter made(options.output, input.file, save);
}

Report convert(const ConvertOptions& options) {
    require_extension(options.output, {kWritableExtensions.begin(), kWritableExtensions.end()});
    // The world is not guarded: it may be converted onto itself, and is replaced only by a whole result.
    OutputGuard guard;
    for (const std::filesystem::path& atlas : options.world.atlases)
        guard.add_atlas(atlas, options.world.theme);
    guard.check(options.output);

    const bool ours = lower_case(options.output.extension().string()) == kSavedWorldExtension;
    const InputWorld input = open_input_world(options.world, {.bounded = !ours});
    if (ours) {
        convert_to_saved_world(input, options, ProgressBar("Converting").callback());
    } else {
        const Theme theme = first_theme(input, options.world);
        guard.add_inputs(theme);
        guard.check(options.output);
        save_world(options.output, input.file,
                   {.theme = &theme,
                    .warn = print_warning,
                    .threads = options.world.threads,
                    .progress = ProgressBar("Converting").callback()});
    }
    if (input.file.spawn && !input.saved)
        print_warning(input.name + ": a save's entities, such as mobs and paintings, are not converted");
    const std::uintmax_t bytes = std::filesystem::file_size(options.output);
    return {
        {{"output", options.output.string()}, {"bytes", bytes}},
        fmt::format("Wrote {}: {} in {} bytes\n", options.output.string(), input.name, with_commas(bytes))};
}

}  // namespace

void add_convert_command(Command& program) {
    Command command =
        program.add("convert", "Write a world in another format", "convert house.litematic -o house.schem");
    ConvertOptions& options = command.runs(convert);
    command.output("OUT", "A .vox, .schem, .litematic, .nbt, .mts or .voxatlas file", options.output)
        .required();
    add_world_options(command, options.world);
}

}  // namespace voxatlas::app
