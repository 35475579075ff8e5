#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"
#include "app/output_guard.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/world/material_list.hpp"

namespace voxatlas::app {
namespace {

struct MaterialsOptions {
    WorldOptions world;
    LayerRange layers;
    std::filesystem::path output;  ///< Empty: only print.
};

std::string table_of_materials(const std::string& name, const std::vector<MaterialRow>& rows) {
    std::uint64_t items = 0;
    std::uint64_t slots = 0;
    std::size_t widest = 0;
    for (const MaterialRow& row : rows) {
        items += row.count;
        slots += row.slots();
        widest = std::max(widest, row.in_stacks().size());
    }
    std::string text = fmt::format("{}: {} items of {} kinds, in {} stacks\n", name, with_commas(items),
                                   rows.size(), with_commas(slots));
    for (const MaterialRow& row : rows)
        text +=
            fmt::format("{:>13}  {:<{}}  {}\n", with_commas(row.count), row.in_stacks(), widest, row.item);
    return text;
}

Report materials(const MaterialsOptions& options) {
    if (!options.output.empty()) {
        require_extension(options.output, {".csv"});
        OutputGuard guard;
        guard.add_inputs(options.world);
        guard.check(options.output);
    }
    const InputWorld input =
        open_input_world(options.world, {.bounded = true, .warn_of_unknown_blocks = false});
    const auto source =
        options.layers.is_all() ? input.file.source : clip(input.file.source, options.layers.box());
    const Census census = take_census(*source, options.world.threads, ProgressBar("Counting").callback());
    const std::vector<MaterialRow> rows = list_materials(source->blocks(), census.counts);

    Report report{{{"items", Json::object()}}, table_of_materials(input.name, rows)};
    for (const MaterialRow& row : rows) report.json["items"][row.item] = row.count;
    if (options.output.empty()) return report;
    write_file(options.output, as_bytes(materials_csv(rows)));
    report.json["output"] = options.output.string();
    report.text += fmt::format("Wrote {}\n", options.output.string());
    return report;
}

}  // namespace

void add_materials_command(Command& program) {
    Command command =
        program.add("materials", "List the items that a build takes", "materials house.schem -o house.csv");
    MaterialsOptions& options = command.runs(materials);
    command.output("OUT.csv", "The list, for a spreadsheet", options.output);
    add_layers_option(command, options.layers);
    add_world_options(command, options.world);
}

}  // namespace voxatlas::app
