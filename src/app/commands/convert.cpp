#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/option_values.hpp"
#include "app/subject.hpp"

namespace voxatlas::app {

Report convert(const Options& options) {
    require_extension(options.output, {kWritableExtensions.begin(), kWritableExtensions.end()});
    const Subject subject = open_subject(options, Extent::finite);
    const Theme theme = first_theme(subject, options);
    if (subject.file.spawn)
        print_warning(subject.name +
                      ": only the blocks of a save are converted, not its block entities or entities");
    save_world(options.output, subject.file,
               {.theme = &theme, .warn = print_warning, .threads = options.threads});
    const std::uintmax_t bytes = std::filesystem::file_size(options.output);
    return {
        {{"output", options.output.string()}, {"bytes", bytes}},
        fmt::format("Wrote {}: {} in {} bytes\n", options.output.string(), subject.name, with_commas(bytes))};
}

}  // namespace voxatlas::app
