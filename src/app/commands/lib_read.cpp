// The commands that only read a sprite library.

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/lib_commands.hpp"
#include "app/output_guard.hpp"
#include "app/viewer/library_browser.hpp"
#include "voxatlas/sprites/frame_files.hpp"
#include "voxatlas/sprites/sheets.hpp"

namespace voxatlas::app {
namespace {

struct ListOptions {
    std::filesystem::path library;
    bool json = false;  ///< A million entries are too many to list both ways.
};

struct LibExtractOptions {
    std::filesystem::path library;
    std::filesystem::path output;
    ExtractOptions extract;
};

struct VerifyOptions {
    std::filesystem::path library;
    int threads = 0;
};

struct LibSheetOptions {
    std::filesystem::path library;
    std::filesystem::path output;
    SheetOptions sheet{.warn = print_warning};
    bool force = false;
};

std::string printable(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < ' '; }, '?');
    return name;
}

void list_animations(const LibraryReader& library, bool as_json, Report& report) {
    report.json["animations"] = Json::array();
    if (library.animation_count() > 0)
        report.text +=
            fmt::format("\n{:>7} {:>6} {:>9} {:>6}  animation\n", "first", "frames", "seconds", "plays");
    for (std::size_t number = 0; number < library.animation_count(); ++number) {
        const SpriteAnimation animation = library.animation(number);
        if (as_json) {
            report.json["animations"].push_back({{"name", animation.name},
                                                 {"frames", animation.frames},
                                                 {"durations_ms", animation.durations_ms},
                                                 {"plays", animation.plays}});
            continue;
        }
        report.text += fmt::format("{:>7} {:>6} {:>9.3f} {:>6}  {}\n", animation.frames.front(),
                                   animation.frames.size(), animation.length_seconds(),
                                   animation.loops() ? "loop" : std::to_string(animation.plays),
                                   printable(animation.name));
    }
}

Report lib_list(const ListOptions& options) {
    const std::unique_ptr<LibraryReader> library = LibraryReader::open(options.library, print_warning);
    Report report{
        {{"version", library->version()}, {"entries", Json::array()}},
        fmt::format("Version {}, {} entries\n{:>7} {:>6} {:>6} {:>11} {:>11}  name\n", library->version(),
                    with_commas(library->size()), "index", "x", "y", "size", "frame")};
    for (std::size_t index = 0; index < library->size(); ++index) {
        const FrameInfo info = library->info(index);
        if (options.json) {
            report.json["entries"].push_back({{"index", index},
                                              {"x", info.x},
                                              {"y", info.y},
                                              {"width", info.width},
                                              {"height", info.height},
                                              {"name", info.name},
                                              {"frame_width", info.frame_width},
                                              {"frame_height", info.frame_height}});
            if (info.pivot) report.json["entries"].back()["pivot"] = {info.pivot->x, info.pivot->y};
            continue;
        }
        const auto size = [](int width, int height) {
            return width == 0 ? "-" : fmt::format("{}x{}", width, height);
        };
        report.text += fmt::format("{:>7} {:>6} {:>6} {:>11} {:>11}  {}\n", index, info.x, info.y,
                                   size(info.width, info.height), size(info.frame_width, info.frame_height),
                                   printable(info.name));
    }
    list_animations(*library, options.json, report);
    return report;
}

Report lib_extract(const LibExtractOptions& options) {
    const std::size_t files =
        extract_frames(*LibraryReader::open(options.library, print_warning), options.library.string(),
                       options.output, options.extract, ProgressBar("Extracting").callback());
    return {{{"files", files}},
            fmt::format("Wrote {} frames to {}\n", with_commas(files), options.output.string())};
}

Report lib_verify(const VerifyOptions& options) {
    const std::size_t entries =
        verify_library(options.library, options.threads, ProgressBar("Verifying").callback());
    return {{{"entries", entries}},
            fmt::format("{}: all {} entries are sound\n", options.library.string(), with_commas(entries))};
}

void check_sheet_files(const LibSheetOptions& options, const SheetFiles& files) {
    OutputGuard guard;
    guard.add_input(options.library);
    for (const std::filesystem::path& image : files.images) {
        const bool ours = is_our_sheet_json(sheet_json_of(image));
        guard.check_side_file(image, ours || image == options.output, options.force);
        guard.check_side_file(sheet_json_of(image), ours, options.force);
    }
    if (files.multiatlas)
        guard.check_side_file(*files.multiatlas, is_our_sheet_json(*files.multiatlas), options.force);
}

Report lib_sheet(const LibSheetOptions& options) {
    require_extension(options.output, {".png"});
    SheetOptions sheet = options.sheet;
    sheet.check = [&](const SheetFiles& files) { check_sheet_files(options, files); };
    const SheetFiles files = write_sheets(*LibraryReader::open(options.library, print_warning),
                                          options.output, sheet, ProgressBar("Packing").callback());
    Report report{{{"sheets", Json::array()}}};
    for (const std::filesystem::path& image : files.images) {
        report.json["sheets"].push_back(image.string());
        report.text += fmt::format("Wrote {} and its .json\n", image.string());
    }
    if (files.multiatlas) {
        report.json["multiatlas"] = files.multiatlas->string();
        report.text += fmt::format("Wrote {} for Phaser\n", files.multiatlas->string());
    }
    return report;
}

Report lib_view(const LibraryBrowserOptions& options) {
    LibraryBrowser browser(options);
    return {{{"frames", browser.run()}}};
}

}  // namespace

void add_lib_list(Command& lib) {
    Command command = lib.add("list", "Print the index", "lib list run.lib");
    const auto options = std::make_shared<ListOptions>();
    command.input("FILE", kLibraryHelp, options->library);
    command.runs([options, command] { return lib_list({options->library, command.wants_json()}); });
}

void add_lib_extract(Command& lib) {
    Command command =
        lib.add("extract", "Write entries as PNGs", "lib extract run.lib -o frames --indices 0,5-9");
    LibExtractOptions& options = command.runs(lib_extract);
    command.input("FILE", kLibraryHelp, options.library);
    command.output("DIR", "The folder for them", options.output).required();
    command.value("--indices", "0,5-9", "Which entries", options.extract.indices, parse_indices);
    command.flag("--trimmed", "INDEX.png as stored, not NAME.png in its frame", options.extract.trimmed);
    add_threads_option(command, options.extract.threads);
}

void add_lib_verify(Command& lib) {
    Command command = lib.add("verify", "Decode and check every entry", "lib verify run.lib");
    VerifyOptions& options = command.runs(lib_verify);
    command.input("FILE", kLibraryHelp, options.library);
    add_threads_option(command, options.threads);
}

void add_lib_sheet(Command& lib) {
    Command command =
        lib.add("sheet", "Pack it into sheets for PixiJS and Phaser", "lib sheet run.lib -o sheet.png");
    LibSheetOptions& options = command.runs(lib_sheet);
    command.input("FILE", kLibraryHelp, options.library);
    command.output("OUT.png", "The first sheet", options.output).required();
    command.integer("--side", "PIXELS", "The longest side of a page (4096)", options.sheet.side, 1,
                    limits::kImageSide);
    add_force_option(command, options.force);
    add_threads_option(command, options.sheet.threads);
}

void add_lib_view(Command& lib) {
    Command command = lib.add("view", "Play animations in a window", "lib view resources");
    LibraryBrowserOptions& options = command.runs(lib_view);
    command.input("FILE", "A sprite library, or a folder of them", options.path);
    add_size_option(command, options.size);
    command.integer("--budget", "MB", "For frames, in memory and on the GPU each (256)",
                    options.budget_megabytes, 1, 1 << 20);
}

}  // namespace voxatlas::app
