#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/option_values.hpp"
#include "app/cli/report.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace voxatlas::app {

/// What the commands of one program share.
struct Invocation {
    std::function<Report()> action;  ///< Of the command that was typed, with its options.
    bool json = false;
    std::string examples;  ///< One line for each command.
};

/// Declares a command: its options, and what it runs. Parsing writes each option straight into its target.
///
///     Command command = program.add("info", "Say what a world holds", "info castle.vox");
///     InfoOptions& options = command.runs(info);
///     command.flag("--all", "List every block", options.all);
class Command {
public:
    using Text = const std::string&;

    Command(CLI::App& app, Invocation& invocation) : app_(app), invocation_(invocation) {}

    /// A command under this one. It takes --json.
    [[nodiscard]] Command add(Text name, Text purpose, Text example);
    /// A name under this one that only holds further commands.
    [[nodiscard]] Command add_group(Text name, Text purpose);

    /// Returns the options that `action` will be given. They last as long as the program's parser.
    template <class Options>
    Options& runs(Report (*action)(const Options&)) {
        const auto options = std::make_shared<Options>();
        runs([action, options] { return action(*options); });
        return *options;
    }
    void runs(std::function<Report()> action);

    /// Once the command line is parsed.
    [[nodiscard]] bool wants_json() const { return invocation_.json; }

    /// The heading of --help that the next options stand under.
    void section(Text heading) { section_ = heading; }

    Command& flag(Text name, Text help, bool& target, bool when_given = true);
    Command& flag(Text name, Text help, std::optional<bool>& target, bool when_given);
    /// `read` is called once each time that the option is given. A name without a dash is positional.
    Command& value(Text name, Text form, Text help, std::function<void(Text)> read);

    /// `target` may be a std::optional, here and below.
    template <class Target, class Parse>
    Command& value(Text name, Text form, Text help, Target& target, Parse parse) {
        return value(name, form, help, [&target, parse](Text text) { target = parse(text); });
    }
    template <class Target>
    Command& text(Text name, Text form, Text help, Target& target) {
        return value(name, form, help, [&target](Text given) { target = given; });
    }
    template <class Target>
    Command& integer(Text name, Text form, Text help, Target& target, int least, int most) {
        return value(name, form, help, target, [=](Text given) { return parse_integer(given, least, most); });
    }
    template <class Target>
    Command& real(Text name, Text form, Text help, Target& target, double least, double most) {
        return value(name, form, help, target, [=](Text given) { return parse_real(given, least, most); });
    }

    Command& input(Text name, Text help, std::filesystem::path& target);
    Command& inputs(Text name, Text help, std::vector<std::filesystem::path>& target);
    Command& output(Text form, Text help, std::filesystem::path& target);

    // These apply to the option that was declared last.
    Command& required();
    Command& excludes(Text other);

private:
    CLI::App& app_;
    Invocation& invocation_;
    std::string section_ = "Options";
    CLI::Option* last_ = nullptr;
};

}  // namespace voxatlas::app
