#include "app/output_guard.hpp"

#include <fmt/format.h>

#include <set>
#include <string_view>

#include "app/file_names.hpp"
#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/packs/find_game.hpp"
#include "voxatlas/packs/save_theme.hpp"
#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas::app {

void OutputGuard::add_input(const std::filesystem::path& path) { inputs_.push_back(path); }

void OutputGuard::add_atlas(const std::filesystem::path& source, const ThemeOptions& options) {
    add_bases(options);
    add_input(source);
    if (options.layout) add_input(*options.layout);
    // A pack holds its own layout, so "pack.toml" beside "pack.zip" is free for an atlas that is built from
    // it.
    if (FileTree::is_tree(source) || !file_status(source) || LibraryReader::is_library(source)) return;
    if (!options.layout) add_input(layout_path_of(source));
    add_input(frames_path_of(source));
}

void OutputGuard::add_bases(const ThemeOptions& options) {
    for (const std::filesystem::path& base : options.bases)
        add_atlas(base_path(base), {.layout = options.layout});
}

void OutputGuard::add_inputs(const Theme& theme) {
    std::set<std::string_view> files;
    for (const auto& [area, file] : theme.origins) files.insert(file);
    for (const std::string_view file : files) add_input(file);
}

void OutputGuard::add_inputs(const WorldOptions& options) {
    if (options.path) add_input(*options.path);
    for (const std::filesystem::path& atlas : options.atlases) add_atlas(atlas, options.theme);
    if (options.atlases.empty()) add_bases(options.theme);
}

void OutputGuard::add_inputs(const ViewOptions& options) {
    if (options.sprites) add_input(*options.sprites);
}

void OutputGuard::check(const std::filesystem::path& output) const {
    const bool exists = file_status(output).has_value();
    for (const std::filesystem::path& input : inputs_) {
        if (!exists || !is_same_file(input, output)) continue;
        throw Error(
            fmt::format("{}: this command reads that file, and would overwrite it; choose another output",
                        input.string()));
    }
    const ReplacementFile trial(output);
}

void OutputGuard::check_side_file(const std::filesystem::path& file, bool ours, bool force) const {
    check(file);
    if (ours || force || !file_status(file)) return;
    throw Error(fmt::format(
        "{}: would be replaced, and voxatlas did not write it; choose another output, or give --force",
        file.string()));
}

}  // namespace voxatlas::app
