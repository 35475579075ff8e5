#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {

struct SheetOptions {
    int side = 4096;  ///< The most pixels along a sheet's side, unless one frame needs more.
    int threads = 0;
    /// Hears which images there will be before any is written, and may throw to refuse them.
    std::function<void(const std::vector<std::filesystem::path>& images)> check;
};

/// The .json that goes with a sheet's image.
[[nodiscard]] std::filesystem::path sheet_json_of(const std::filesystem::path& image);
/// Whether write_sheets() wrote that .json, in any release.
[[nodiscard]] bool has_our_sheet_json(const std::filesystem::path& image);

/// Packs a library into OUT.png, OUT-2.png and so on, each with a .json in TexturePacker's hash form.
/// Identical frames share their place. Returns the images' paths.
std::vector<std::filesystem::path> write_sheets(const LibraryReader& library,
                                                const std::filesystem::path& first_image,
                                                const SheetOptions& options = {},
                                                const Progress& progress = {});

}  // namespace voxatlas
