#include "app/cli/help_text.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <utility>
#include <vector>

namespace voxatlas::app {
namespace {

constexpr std::size_t kHelpColumn = 32;  // packaging/manuals has the same value.

std::string help_row(const std::string& syntax, const std::string& help) {
    const std::string left = "  " + syntax;
    if (left.size() < kHelpColumn) return fmt::format("{:{}}{}\n", left, kHelpColumn, help);
    return fmt::format("{}\n{:{}}{}\n", left, "", kHelpColumn, help);
}

bool is_repeated(const CLI::Option& option) {
    return option.get_positional() && option.get_expected_max() > 1;
}

std::string syntax_of(const CLI::Option& option) {
    std::string syntax = option.get_positional() ? option.get_name(true) : option.get_name(false, true);
    if (option.get_items_expected_max() > 0 && !option.get_type_name().empty())
        syntax += ' ' + option.get_type_name();
    if (is_repeated(option)) syntax += " ...";
    if (option.get_required()) syntax += " REQUIRED";
    if (!option.get_excludes().empty()) syntax += " Excludes:";
    for (const CLI::Option* other : option.get_excludes()) syntax += ' ' + other->get_name();
    return syntax;
}

std::string usage_of(const CLI::App& command, const std::string& name) {
    std::string usage = fmt::format("Usage: {} [OPTIONS]", name);
    for (const CLI::Option* option : command.get_options()) {
        if (!option->get_positional()) continue;
        const std::string word = option->get_name(true) + (is_repeated(*option) ? "..." : "");
        usage += option->get_required() ? ' ' + word : " [" + word + ']';
    }
    if (command.get_subcommands({}).empty()) return usage;
    return usage + (command.get_require_subcommand_min() > 0 ? " SUBCOMMAND" : " [SUBCOMMAND]");
}

}  // namespace

std::string help_text(const CLI::App& command, const std::string& name) {
    std::vector<std::pair<std::string, std::string>> sections{{"Positionals", ""}};
    const auto rows_under = [&](const std::string& heading) -> std::string& {
        const auto found = std::ranges::find(sections, heading, &std::pair<std::string, std::string>::first);
        return (found == sections.end() ? sections.emplace_back(heading, "") : *found).second;
    };
    for (const CLI::Option* option : command.get_options()) {
        // CLI11 names its own group "Options" or "OPTIONS".
        const std::string group = option->get_group() == "OPTIONS" ? "Options" : option->get_group();
        rows_under(option->get_positional() ? "Positionals" : group) +=
            help_row(syntax_of(*option), option->get_description());
    }
    for (const CLI::App* below : command.get_subcommands({}))
        rows_under("Subcommands") += help_row(below->get_name(), below->get_description());

    std::string text = fmt::format("{}\n{}\n", command.get_description(), usage_of(command, name));
    for (const auto& [heading, rows] : sections) {
        if (!rows.empty()) text += fmt::format("\n{}:\n{}", heading, rows);
    }
    return command.get_footer().empty() ? text : fmt::format("{}\n{}\n", text, command.get_footer());
}

}  // namespace voxatlas::app
