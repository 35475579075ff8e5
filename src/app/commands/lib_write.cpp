// The commands that make or change a sprite library.

#include <fmt/format.h>

#include <memory>
#include <vector>

#include "app/cli/progress_bar.hpp"
#include "app/cli/shared_options.hpp"
#include "app/commands/lib_commands.hpp"
#include "app/output_guard.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/sprites/sprite_import.hpp"

namespace voxatlas::app {
namespace {

constexpr const char* kFramesHelp = "Images, animations, sheets' .json files, or folders or zips of them";

/// Of "pack" and "add".
struct PackOptions {
    std::filesystem::path library;
    std::vector<std::filesystem::path> frames;
    ImportOptions source{.warn = print_warning};
    WriterOptions writer{.warn = print_warning};
};

struct RemoveOptions {
    std::filesystem::path library;
    std::vector<std::size_t> indices;
};

struct CompactOptions {
    std::filesystem::path library;
    WriterOptions writer{.warn = print_warning};
};

struct LibConvertOptions {
    std::filesystem::path library;
    std::filesystem::path output;
    WriterOptions writer{.warn = print_warning};
};

void add_codec_options(Command& command, WriterOptions& writer) {
    command.value("--codec", "NAME", "For v2: small (the default), fast, raw or png", writer.codec,
                  parse_codec);
    add_threads_option(command, writer.threads);
}

void add_format_options(Command& command, WriterOptions& writer) {
    command.value("--format", "v1|v2", "v1 is the Sky Wizard format (v2)", writer.version,
                  parse_library_version);
    add_codec_options(command, writer);
}

glm::vec2 parse_pivot(std::string_view text) {
    constexpr double kFarthest = 100;
    const std::vector<std::string_view> parts = split(text, ",");
    if (parts.size() != 2) throw UsageError(fmt::format("expected X,Y, such as 0.5,1, and got \"{}\"", text));
    return {parse_real(parts[0], -kFarthest, kFarthest), parse_real(parts[1], -kFarthest, kFarthest)};
}

void add_import_options(Command& command, ImportOptions& options) {
    constexpr int kLongestMs = 3'600'000;
    command.value("--grid", "COLUMNSxROWS", "Cut each still image into these cells", options.grid,
                  [](std::string_view text) { return parse_pair(text, limits::kImageSide); });
    command.integer("--duration", "MS", "Of frames that have none (100)", options.duration_ms, 1, kLongestMs);
    command.value("--pivot", "X,Y", "Of frames that have none; 0.5,1 is bottom centre", options.pivot,
                  parse_pivot);
}

Report written_library(const std::filesystem::path& path) {
    const std::unique_ptr<LibraryReader> library = LibraryReader::open(path);
    const std::uintmax_t bytes = std::filesystem::file_size(path);
    const std::size_t animations = library->animation_count();
    const std::string and_animations =
        animations == 0
            ? ""
            : fmt::format(" and {} animation{}", with_commas(animations), animations == 1 ? "" : "s");
    return {
        {{"version", library->version()},
         {"entries", library->size()},
         {"animations", animations},
         {"bytes", bytes}},
        fmt::format("Wrote {}: {} entries{} in {} bytes (version {})\n", path.string(),
                    with_commas(library->size()), and_animations, with_commas(bytes), library->version())};
}

SpriteImport import_of(const PackOptions& options, const LibraryReader* existing) {
    ImportOptions chosen = options.source;
    chosen.threads = options.writer.threads;
    chosen.existing = existing;
    return SpriteImport(options.frames, chosen);
}

void add_and_commit(LibraryWriter& writer, const SpriteImport& frames) {
    frames.add_to(writer, ProgressBar("Packing").callback());
    writer.commit();
}

Report lib_pack(const PackOptions& options) {
    OutputGuard guard;
    for (const std::filesystem::path& input : options.frames) guard.add_input(input);
    const SpriteImport frames = import_of(options, nullptr);
    for (const std::filesystem::path& file : frames.paths()) guard.add_input(file);
    guard.check(options.library);
    add_and_commit(*LibraryWriter::create(options.library, options.writer), frames);
    return written_library(options.library);
}

Report lib_add(const PackOptions& options) {
    const std::unique_ptr<LibraryWriter> writer = LibraryWriter::open(options.library, options.writer);
    // Opened under the writer's lock, so that it has every name.
    const std::unique_ptr<LibraryReader> existing = LibraryReader::open(options.library);
    add_and_commit(*writer, import_of(options, existing.get()));
    return written_library(options.library);
}

Report lib_remove(const RemoveOptions& options) {
    const std::unique_ptr<LibraryWriter> writer =
        LibraryWriter::open(options.library, {.warn = print_warning});
    for (const std::size_t index : options.indices) writer->remove(index);
    writer->commit();
    return written_library(options.library);
}

Report lib_compact(const CompactOptions& options) {
    compact_library(options.library, options.writer, ProgressBar("Compacting").callback());
    return written_library(options.library);
}

Report lib_convert(const LibConvertOptions& options) {
    convert_library(options.library, options.output, options.writer, ProgressBar("Converting").callback());
    return written_library(options.output);
}

}  // namespace

void add_lib_pack(Command& lib) {
    Command command = lib.add("pack", "Trim frames and store them in one file", "lib pack frames -o run.lib");
    PackOptions& options = command.runs(lib_pack);
    command.inputs("SOURCES", kFramesHelp, options.frames);
    command.output("OUT.lib", "The library", options.library).required();
    add_import_options(command, options.source);
    add_format_options(command, options.writer);
}

void add_lib_add(Command& lib) {
    Command command = lib.add("add", "Append frames", "lib add run.lib jump_1.png jump_2.png");
    PackOptions& options = command.runs(lib_add);
    command.input("FILE", kLibraryHelp, options.library);
    command.inputs("SOURCES", kFramesHelp, options.frames);
    add_import_options(command, options.source);
    add_codec_options(command, options.writer);
}

void add_lib_remove(Command& lib) {
    Command command =
        lib.add("remove", "Empty entries; the others keep their indices", "lib remove run.lib --indices 3");
    RemoveOptions& options = command.runs(lib_remove);
    command.input("FILE", kLibraryHelp, options.library);
    command.value("--indices", "0,5-9", "Which entries", options.indices, parse_indices).required();
}

void add_lib_compact(Command& lib) {
    Command command = lib.add("compact", "Give back unused space", "lib compact run.lib");
    CompactOptions& options = command.runs(lib_compact);
    command.input("FILE", kLibraryHelp, options.library);
    add_threads_option(command, options.writer.threads);
}

void add_lib_convert(Command& lib) {
    Command command =
        lib.add("convert", "Write it in another version", "lib convert run.lib -o old.lib --format v1");
    LibConvertOptions& options = command.runs(lib_convert);
    command.input("FILE", kLibraryHelp, options.library);
    command.output("OUT.lib", "The new library", options.output).required();
    add_format_options(command, options.writer);
}

}  // namespace voxatlas::app
