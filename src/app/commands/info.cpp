#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/commands.hpp"
#include "app/input_world.hpp"

namespace voxatlas::app {
namespace {

Report info(const WorldOptions& options) {
    constexpr std::size_t kMostLines = 20;
    const InputWorld input = open_input_world(options, {.bounded = true, .warn_of_unknown_blocks = false});
    const Census census = take_census(input.source(), options.threads, ProgressBar("Counting").callback());

    std::map<std::string, std::uint64_t> by_name;
    std::set<std::string> unknown;
    for (std::size_t id = 0; id < census.counts.size(); ++id) {
        if (census.counts[id] == 0) continue;
        const Block& block = input.source().blocks()[id];
        by_name[block.name()] += census.counts[id];
        if (!block.known) unknown.insert(block.name());
    }
    std::vector<std::pair<std::string, std::uint64_t>> commonest(by_name.begin(), by_name.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& entry) { return entry.second; });

    const glm::ivec3 size = census.box.size();
    Report report{{{"format", input.file.format},
                   {"size", {size.x, size.y, size.z}},
                   {"voxels", census.total()},
                   {"blocks", nlohmann::json(by_name)},
                   {"unknown", unknown}}};
    report.text = fmt::format("{}: {}\n{} x {} x {}, {} blocks of {} kinds\n", input.name, input.file.format,
                              size.x, size.y, size.z, with_commas(census.total()), by_name.size());
    for (const auto& [name, count] : std::span(commonest).first(std::min(kMostLines, commonest.size()))) {
        report.text += fmt::format("{:>13}  {}\n", with_commas(count), name);
    }
    if (commonest.size() > kMostLines)
        report.text += fmt::format("and {} more; --json lists them all\n", commonest.size() - kMostLines);
    for (const std::string& name : unknown)
        report.text += fmt::format("unknown, drawn with a stand-in: {}\n", name);
    return report;
}

}  // namespace

void add_info_command(Command& program) {
    Command command = program.add("info", "Say what a world holds", "info castle.vox");
    add_world_options(command, command.runs(info));
}

}  // namespace voxatlas::app
