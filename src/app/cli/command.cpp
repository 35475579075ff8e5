#include "app/cli/command.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <utility>

namespace voxatlas::app {

Command Command::add(Text name, Text purpose, Text example) {
    CLI::App* app = app_.add_subcommand(name, purpose)->require_subcommand(0, 1);
    app->footer("Example:\n  voxatlas " + example);
    invocation_.examples += fmt::format("  voxatlas {}\n", example);
    Command command(*app, invocation_);
    command.flag("--json", "Print one JSON object", invocation_.json);
    return command;
}

Command Command::add_group(Text name, Text purpose) {
    return {*app_.add_subcommand(name, purpose)->require_subcommand(1), invocation_};
}

void Command::runs(std::function<Report()> action) {
    app_.preparse_callback([&invocation = invocation_, action = std::move(action)](
                               std::size_t /*arguments*/) { invocation.action = action; });
}

Command& Command::flag(Text name, Text help, bool& target, bool when_given) {
    const auto set = [&target, when_given] { target = when_given; };
    last_ = app_.add_flag_callback(name, set, help)->group(section_);
    return *this;
}

Command& Command::flag(Text name, Text help, std::optional<bool>& target, bool when_given) {
    const auto set = [&target, when_given] { target = when_given; };
    last_ = app_.add_flag_callback(name, set, help)->group(section_);
    return *this;
}

Command& Command::value(Text name, Text form, Text help, std::function<void(Text)> read) {
    const auto read_each = [name, read = std::move(read)](const CLI::results_t& texts) {
        try {
            for (Text given : texts) read(given);
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{}: {}", name, error.what()));
        }
        return true;
    };
    last_ = app_.add_option(name, read_each, help)->type_name(form)->group(section_);
    if (name.starts_with('-')) last_->take_all();
    return *this;
}

Command& Command::input(Text name, Text help, std::filesystem::path& target) {
    return text(name, "", help, target).required();
}

Command& Command::inputs(Text name, Text help, std::vector<std::filesystem::path>& target) {
    value(name, "", help, [&target](Text given) { target.emplace_back(given); }).required();
    last_->expected(1, -1)->allow_extra_args()->take_all();
    return *this;
}

Command& Command::output(Text form, Text help, std::filesystem::path& target) {
    return text("-o,--output", form, help, target);
}

Command& Command::required() {
    last_->required();
    return *this;
}

Command& Command::excludes(Text other) {
    last_->excludes(other);
    return *this;
}

}  // namespace voxatlas::app
