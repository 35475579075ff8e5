#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/detail/sheet_import.hpp"

namespace voxatlas::detail {

/// A still image, an animated one or a sheet.
struct SourceFile {
    InputFile file;
    std::string
        name;  ///< Its path in its folder or zip, without the extension or a folder that wraps them all.
    std::vector<std::uint32_t> durations_ms;  ///< Empty unless it is a GIF, APNG or WebP.
    std::uint32_t plays = 0;
    std::optional<ImportedSheet> sheet;
};

/// A folder, a zip, one sheet or animated file, or still images that were listed in a row from one folder.
struct Source {
    std::string name;  ///< Of its folder or zip; may be empty for listed files.
    bool is_tree = false;
    std::string wrapper;            ///< The innermost folder in a tree that holds all its files, if any does.
    std::vector<SourceFile> files;  ///< In natural order of their names.
};

struct SourceFiles {
    std::vector<std::unique_ptr<FileTree>> zips;  ///< Which the files borrow.
    std::vector<Source> sources;
};

/// Finds out what each file is, and decodes none. The images of a sheet are left out, as is a second
/// description of it. `warn` hears of each image in a folder or zip that is skipped for its format.
/// @throws Error if a listed file, or a whole folder or zip, holds no frame.
[[nodiscard]] SourceFiles find_source_files(std::span<const std::filesystem::path> inputs, int threads,
                                            const Warn& warn);

}  // namespace voxatlas::detail
