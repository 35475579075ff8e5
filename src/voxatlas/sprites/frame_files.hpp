#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {

/// For each entry, a relative path without an extension: its name, or its index if it has none. Whatever
/// the names hold, the paths stay inside a folder, and no two are alike even where case is ignored.
[[nodiscard]] std::vector<std::string> file_names_of(const LibraryReader& library);

/// The smallest frame that holds the origin and every entry, for entries whose own frame is not known.
[[nodiscard]] Rect common_frame(const LibraryReader& library);
[[nodiscard]] Rect common_frame(std::size_t entries, const std::function<FrameInfo(std::size_t)>& info_of);

struct ExtractOptions {
    std::optional<std::vector<std::size_t>> indices;  ///< Left out: all.
    bool trimmed = false;  ///< INDEX.png as stored, in place of NAME.png in its original frame.
    int threads = 0;
};

/// Writes entries as PNGs into `folder`, and returns how many. `name` is the path of the library,
/// which is never overwritten.
std::size_t extract_frames(const LibraryReader& library, const std::string& name,
                           const std::filesystem::path& folder, const ExtractOptions& options = {},
                           const Progress& progress = {});

}  // namespace voxatlas
