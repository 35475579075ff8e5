#include "app/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/option_values.hpp"
#include "app/commands/commands.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

using Action = Report (*)(const Options&);

class Program {
public:
    Program() : app_("Fly through voxel worlds in any texture atlas, on a very fast mesher.", "voxatlas") {
        app_.set_version_flag("--version",
                              fmt::format("voxatlas {} ({})", VOXATLAS_VERSION, name_of(default_isa())));
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(32);
        declare_world_commands();
        declare_atlas_commands();
        declare_library_commands();
        declare_benchmarks();
        app_.footer("Examples:\n" + examples_ + "\n\"voxatlas COMMAND --help\" lists a command's options.");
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
        require_supported(options_.mesher.isa);
        const Report report = action_(options_);
        print(report, options_.json);
        return report.exit_status;
    }

private:
    CommandOptions add(CLI::App& parent, Text name, Text purpose, Text example, Action action) {
        CLI::App* command = parent.add_subcommand(name, purpose);
        command->footer("Example:\n  voxatlas " + example);
        command->preparse_callback([this, action](std::size_t /*arguments*/) { action_ = action; });
        examples_ += fmt::format("  voxatlas {}\n", example);
        return {*command, options_};
    }

    void declare_world_commands() {
        add(app_, "view", "Fly through a world in a window (the default)", "castle.vox --atlas terrain.png",
            view)
            .value("--save", "FILE", "Keep the world and its edits here; resumed if it exists",
                   [](Options& o, Text text) { o.save = text; })
            .value("--stats", "FILE", "Write figures as JSON on exit",
                   [](Options& o, Text text) { o.stats = text; })
            .world()
            .camera();
        add(app_, "render", "Draw one picture; needs no display", "render --seed 7 --time 17 -o evening.png",
            render)
            .output("OUT.png", "The picture")
            .required()
            .world()
            .camera();
        add(app_, "info", "Say what a world holds", "info castle.vox", info).world();
        add(app_, "convert", "Write a world in another format", "convert house.litematic -o house.schem",
            convert)
            .output("OUT", "A .vox, .schem, .litematic, .nbt, .mts or .voxatlas file")
            .required()
            .world();
        add(app_, "mesh", "Mesh a whole world, and count or export the result",
            "mesh house.schem -o house.glb", mesh)
            .output("OUT", "A .glb or .obj file")
            .flag("--all-cubes", "Take every block as an opaque cube", options_.all_cubes)
            .world();
    }

    void declare_atlas_commands() {
        CLI::App& atlas =
            *app_.add_subcommand("atlas", "Build, check and split atlases")->require_subcommand(1);
        const std::string source = "An atlas image, a pack or a folder of tiles";
        add(atlas, "build", "Make one image and its layout", "atlas build pack.zip -o atlas.png", atlas_build)
            .input("SOURCE", source)
            .output("OUT.png", "The atlas; its layout goes beside it")
            .required()
            .value("--tile", "PIXELS", "Tile size (the commonest)",
                   [](Options& o, Text text) { o.theme.tile_size = parse_integer(text, 1, 1024); })
            .value("--world", "WORLD", "Only the tiles that this world shows",
                   [](Options& o, Text text) { o.world = text; })
            .layout();
        add(atlas, "check", "Say what an artist should fix", "atlas check my-pack", atlas_check)
            .input("SOURCE", source)
            .flag("--strict", "Exit with 1 if there is a problem", options_.strict)
            .layout();
        add(atlas, "split", "Write one PNG a tile", "atlas split terrain.png -o tiles", atlas_split)
            .input("IMAGE", "An atlas image")
            .output("DIR", "The folder for the tiles")
            .required()
            .layout();
    }

    void declare_library_commands() {
        CLI::App& lib =
            *app_.add_subcommand("lib", "Make, change and play sprite libraries")->require_subcommand(1);
        const std::string frames = "Images, or folders or zips of them", file = "A sprite library";
        add(lib, "pack", "Trim frames and store them in one file", "lib pack frames -o run.lib", lib_pack)
            .inputs("FRAMES", frames)
            .output("OUT.lib", "The library")
            .required()
            .library_format();
        add(lib, "list", "Print the index", "lib list run.lib", lib_list).input("FILE", file);
        add(lib, "extract", "Write entries as PNGs", "lib extract run.lib -o frames --indices 0,5-9",
            lib_extract)
            .input("FILE", file)
            .output("DIR", "The folder for them")
            .required()
            .indices()
            .flag("--trimmed", "INDEX.png as stored, not NAME.png in its frame", options_.trimmed)
            .threads();
        add(lib, "add", "Append frames", "lib add run.lib jump_1.png jump_2.png", lib_add)
            .input("FILE", file)
            .inputs("FRAMES", frames)
            .codec();
        add(lib, "remove", "Empty entries; the others keep their indices", "lib remove run.lib --indices 3",
            lib_remove)
            .input("FILE", file)
            .indices()
            .required();
        add(lib, "compact", "Give back unused space", "lib compact run.lib", lib_compact)
            .input("FILE", file)
            .threads();
        add(lib, "convert", "Write it in another version", "lib convert run.lib -o old.lib --format v1",
            lib_convert)
            .input("FILE", file)
            .output("OUT.lib", "The new library")
            .required()
            .library_format();
        add(lib, "verify", "Decode and check every entry", "lib verify run.lib", lib_verify)
            .input("FILE", file)
            .threads();
        add(lib, "sheet", "Pack it into sheets with TexturePacker's JSON", "lib sheet run.lib -o sheet.png",
            lib_sheet)
            .input("FILE", file)
            .output("OUT.png", "The first sheet")
            .required()
            .threads();
        add(lib, "view", "Play frames in a window", "lib view resources", lib_view)
            .input("FILE", "A sprite library, or a folder of them")
            .size()
            .value("--budget", "MB", "For decoded frames (256)", [](Options& o, Text text) {
                o.budget_bytes = std::size_t{1} * parse_integer(text, 1, 1 << 20) << 20;
            });
    }

    void declare_benchmarks() {
        add(app_, "bench", "Run the benchmarks: all, or one", "bench", bench_all);
        CLI::App& bench = *app_.get_subcommand("bench")->require_subcommand(0, 1);
        add(bench, "mesh", "Time the mesher beside its peers", "bench mesh castle.vox --repeat 20",
            bench_mesh)
            .value("--repeat", "N", "Passes (10)",
                   [](Options& o, Text text) { o.repeat = parse_integer(text, 1, 1'000'000); })
            .flag("--no-peers", "Time only voxatlas", options_.peers, false)
            .world();
        add(bench, "fly", "Time a fixed flight; needs no display", "bench fly --distance 160", bench_fly)
            .value("--frames", "N", "Its length (100)",
                   [](Options& o, Text text) { o.frames = parse_integer(text, 1, 1'000'000); })
            .world()
            .camera();
        add(bench, "light", "Time lighting, and one edit", "bench light", bench_light).world();
        add(bench, "uv", "Time each way of making UVs", "bench uv", bench_uv).isa();
        add(bench, "library", "Time opening and decoding a sprite library", "bench library run.lib",
            bench_library)
            .value("FILE", "", "Left out: built-in frames",
                   [](Options& o, Text text) { o.inputs.emplace_back(text); });
    }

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
    Options options_;
    Action action_ = view;
    std::string examples_;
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
