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
    int threads = 0;
    bool force = false;
};

Report lib_list(const ListOptions& options) {
    const std::unique_ptr<LibraryReader> library = LibraryReader::open(options.library, print_warning);
    Report report{
        {{"version", library->version()}, {"entries", Json::array()}},
        fmt::format("Version {}, {} entries\n{:>7} {:>6} {:>6} {:>11} {:>11}  name\n", library->version(),
                    with_commas(library->size()), "index", "x", "y", "size", "frame")};
    for (std::size_t index = 0; index < library->size(); ++index) {
        FrameInfo info = library->info(index);
        if (options.json) {
            report.json["entries"].push_back({{"index", index},
                                              {"x", info.x},
                                              {"y", info.y},
                                              {"width", info.width},
                                              {"height", info.height},
                                              {"name", info.name},
                                              {"frame_width", info.frame_width},
                                              {"frame_height", info.frame_height}});
            continue;
        }
        const auto size = [](int width, int height) {
            return width == 0 ? "-" : fmt::format("{}x{}", width, height);
        };
        std::ranges::replace_if(
            info.name, [](unsigned char letter) { return letter < ' '; }, '?');
        report.text +=
            fmt::format("{:>7} {:>6} {:>6} {:>11} {:>11}  {}\n", index, info.x, info.y,
                        size(info.width, info.height), size(info.frame_width, info.frame_height), info.name);
    }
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

void check_sheet_files(const LibSheetOptions& options, const std::vector<std::filesystem::path>& images) {
    OutputGuard guard;
    guard.add_input(options.library);
    for (const std::filesystem::path& image : images) {
        const bool ours = has_our_sheet_json(image);
        guard.check_side_file(image, ours || image == options.output, options.force);
        guard.check_side_file(sheet_json_of(image), ours, options.force);
    }
}

Report lib_sheet(const LibSheetOptions& options) {
    require_extension(options.output, {".png"});
    const std::unique_ptr<LibraryReader> library = LibraryReader::open(options.library, print_warning);
    const auto check = [&](const std::vector<std::filesystem::path>& images) {
        check_sheet_files(options, images);
    };
    Report report{{{"sheets", Json::array()}}};
    for (const std::filesystem::path& image :
         write_sheets(*library, options.output, {.threads = options.threads, .check = check},
                      ProgressBar("Packing").callback())) {
        report.json["sheets"].push_back(image.string());
        report.text += fmt::format("Wrote {} and its .json\n", image.string());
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
        lib.add("sheet", "Pack it into sheets with TexturePacker's JSON", "lib sheet run.lib -o sheet.png");
    LibSheetOptions& options = command.runs(lib_sheet);
    command.input("FILE", kLibraryHelp, options.library);
    command.output("OUT.png", "The first sheet", options.output).required();
    add_force_option(command, options.force);
    add_threads_option(command, options.threads);
}

void add_lib_view(Command& lib) {
    Command command = lib.add("view", "Play frames in a window", "lib view resources");
    LibraryBrowserOptions& options = command.runs(lib_view);
    command.input("FILE", "A sprite library, or a folder of them", options.path);
    add_size_option(command, options.size);
    command.integer("--budget", "MB", "For decoded frames (256)", options.budget_megabytes, 1, 1 << 20);
}

}  // namespace voxatlas::app
