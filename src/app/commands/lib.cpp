#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>

#include "app/cli/option_values.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/commands/commands.hpp"
#include "app/viewer/library_browser.hpp"
#include "voxatlas/sprites/frame_files.hpp"
#include "voxatlas/sprites/sheets.hpp"

namespace voxatlas::app {
namespace {

WriterOptions writer_options(const Options& options) {
    return {options.library_version, options.codec, options.threads, print_warning};
}

std::unique_ptr<LibraryReader> open_library(const Options& options) {
    return LibraryReader::open(options.inputs.front(), print_warning);
}

Report written_library(const std::filesystem::path& path) {
    const std::unique_ptr<LibraryReader> library = LibraryReader::open(path);
    const std::uintmax_t bytes = std::filesystem::file_size(path);
    return {{{"version", library->version()}, {"entries", library->size()}, {"bytes", bytes}},
            fmt::format("Wrote {}: {} entries in {} bytes (version {})\n", path.string(),
                        with_commas(library->size()), with_commas(bytes), library->version())};
}

void add_and_commit(LibraryWriter& writer, const FrameFiles& frames) {
    ProgressBar bar("Packing");
    writer.add(
        frames.size(), [&](std::size_t index) { return frames.read(index); }, bar.callback());
    writer.commit();
}

}  // namespace

Report lib_pack(const Options& options) {
    for (const std::filesystem::path& input : options.inputs) {
        if (std::error_code error; std::filesystem::equivalent(input, options.output, error)) {
            throw Error(fmt::format(
                "{}: would be overwritten by its own library; choose another name with -o", input.string()));
        }
    }
    const FrameFiles frames(options.inputs);
    add_and_commit(*LibraryWriter::create(options.output, writer_options(options)), frames);
    return written_library(options.output);
}

Report lib_add(const Options& options) {
    const FrameFiles frames(std::span(options.inputs).subspan(1));
    add_and_commit(*LibraryWriter::open(options.inputs.front(), writer_options(options)), frames);
    return written_library(options.inputs.front());
}

Report lib_remove(const Options& options) {
    const std::unique_ptr<LibraryWriter> writer =
        LibraryWriter::open(options.inputs.front(), writer_options(options));
    for (const std::size_t index : options.indices.value()) writer->remove(index);
    writer->commit();
    return written_library(options.inputs.front());
}

Report lib_compact(const Options& options) {
    compact_library(options.inputs.front(), writer_options(options), ProgressBar("Compacting").callback());
    return written_library(options.inputs.front());
}

Report lib_convert(const Options& options) {
    convert_library(options.inputs.front(), options.output, writer_options(options),
                    ProgressBar("Converting").callback());
    return written_library(options.output);
}

Report lib_verify(const Options& options) {
    const std::size_t entries =
        verify_library(options.inputs.front(), options.threads, ProgressBar("Verifying").callback());
    return {
        {{"entries", entries}},
        fmt::format("{}: all {} entries are sound\n", options.inputs.front().string(), with_commas(entries))};
}

Report lib_list(const Options& options) {
    const std::unique_ptr<LibraryReader> library = open_library(options);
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

Report lib_extract(const Options& options) {
    const std::size_t files = extract_frames(
        *open_library(options), options.inputs.front().string(), options.output,
        {options.indices, options.trimmed, options.threads}, ProgressBar("Extracting").callback());
    return {{{"files", files}},
            fmt::format("Wrote {} frames to {}\n", with_commas(files), options.output.string())};
}

Report lib_sheet(const Options& options) {
    require_extension(options.output, {".png"});
    Report report{{{"sheets", Json::array()}}};
    for (const std::filesystem::path& image :
         write_sheets(*open_library(options), options.output, {.threads = options.threads},
                      ProgressBar("Packing").callback())) {
        report.json["sheets"].push_back(image.string());
        report.text += fmt::format("Wrote {} and its .json\n", image.string());
    }
    return report;
}

Report lib_view(const Options& options) {
    LibraryBrowser browser(options);
    return {{{"frames", browser.run()}}};
}

}  // namespace voxatlas::app
