#include "app/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/help_text.hpp"
#include "app/cli/option_values.hpp"
#include "app/commands/commands.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

class Program {
public:
    Program() : app_("Fly through voxel worlds in any texture atlas, on a very fast mesher.", "voxatlas") {
        app_.set_version_flag("--version",
                              fmt::format("voxatlas {} ({})", VOXATLAS_VERSION, name_of(default_isa())));
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false);  // A path may start with a slash.
        app_.formatter_fn([](const CLI::App* command, const std::string& name, CLI::AppFormatMode /*mode*/) {
            return help_text(*command, name);
        });
        Command program(app_, invocation_);
        add_view_command(program);
        add_render_command(program);
        add_info_command(program);
        add_materials_command(program);
        add_convert_command(program);
        add_mesh_command(program);
        add_atlas_commands(program);
        add_library_commands(program);
        add_bench_commands(program);
        app_.footer("Examples:\n" + invocation_.examples +
                    "\n\"voxatlas COMMAND --help\" lists a command's options.");
    }

    int run(std::vector<std::string> arguments) {
        default_to_view(arguments);
        std::ranges::reverse(arguments);  // As CLI11 takes them.
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what());
        }
        const Report report = invocation_.action();
        print(report, invocation_.json);
        return report.exit_status;
    }

private:
    void default_to_view(std::vector<std::string>& arguments) const {
        std::vector<std::string> commands;
        for (const CLI::App* command : app_.get_subcommands({})) commands.push_back(command->get_name());
        // "voxatlas --json info FILE" means what it says.
        if (arguments.size() > 1 && arguments[0] == "--json")
            std::rotate(arguments.begin(), arguments.begin() + 1, arguments.end());
        const std::string first = arguments.empty() ? "" : arguments[0];
        if (std::ranges::count(commands, first) > 0 || first == "--help" || first == "-h" ||
            first == "--version")
            return;
        if (std::error_code error; !std::filesystem::exists(first, error)) {
            if (const auto meant = near_miss(first, commands)) {
                throw UsageError(
                    fmt::format(R"(there is no command or file "{}"; did you mean "{}"?)", first, *meant));
            }
        }
        arguments.insert(arguments.begin(), "view");
    }

    CLI::App app_;
    Invocation invocation_;
};

}  // namespace

int run(std::vector<std::string> arguments) {
    try {
        return Program().run(std::move(arguments));
    } catch (const UsageError& error) {
        print_error(fmt::format("{} (see --help)", error.what()));
        return 2;
    } catch (const std::bad_alloc&) {
        print_error("out of memory");
    } catch (const std::exception& error) {
        print_error(error.what());
    }
    return 1;
}

}  // namespace voxatlas::app
