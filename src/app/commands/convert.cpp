#include <fmt/format.h>

#include "app/cli/option_values.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"

namespace voxatlas::app {
namespace {

void convert_to_saved_world(const Subject& subject, const Options& options) {
    NewSaveOptions save{.facts = subject.save_facts, .replace = true, .threads = options.threads};
    // A converted file stands alone, so a Minecraft save is copied into it.
    save.facts.underlay.minecraft_save.clear();
    const SavedWorldWriter made(options.output, subject.file, save);
}

}  // namespace

Report convert(const Options& options) {
    require_extension(options.output, {kWritableExtensions.begin(), kWritableExtensions.end()});
    const bool ours = lower_case(options.output.extension().string()) == kSavedWorldExtension;
    const Subject subject = open_subject(options, ours ? Extent::any : Extent::finite);
    if (subject.file.spawn && !subject.saved)
        print_warning(subject.name +
                      ": only the blocks of a save are converted, not its block entities or entities");
    if (ours) {
        convert_to_saved_world(subject, options);
    } else {
        const Theme theme = first_theme(subject, options);
        save_world(options.output, subject.file,
                   {.theme = &theme, .warn = print_warning, .threads = options.threads});
    }
    const std::uintmax_t bytes = std::filesystem::file_size(options.output);
    return {
        {{"output", options.output.string()}, {"bytes", bytes}},
        fmt::format("Wrote {}: {} in {} bytes\n", options.output.string(), subject.name, with_commas(bytes))};
}

}  // namespace voxatlas::app
