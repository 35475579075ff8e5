#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {

struct SheetFiles {
    std::vector<std::filesystem::path> images;        ///< Each has a .json in TexturePacker's hash form.
    std::optional<std::filesystem::path> multiatlas;  ///< Phaser's one file for all the pages.
};

struct SheetOptions {
    int side = 4096;  ///< The most pixels along a sheet's side, unless one frame needs more.
    int threads = 0;
    /// Hears which files there will be before any is written, and may throw to refuse them.
    std::function<void(const SheetFiles& files)> check;
    Warn warn;  ///< Hears if an animation does not fit on one page.
};

/// The .json that goes with a sheet's image.
[[nodiscard]] std::filesystem::path sheet_json_of(const std::filesystem::path& image);
/// Whether write_sheets() wrote that file, in any release.
[[nodiscard]] bool is_our_sheet_json(const std::filesystem::path& json);

/// Packs a library into OUT.png, OUT-2.png and so on, with its animations and pivots as PixiJS and Phaser
/// read them. Identical frames share their place. OUT.multiatlas.json is written if there are several pages,
/// or if an earlier one would be left out of date.
SheetFiles write_sheets(const LibraryReader& library, const std::filesystem::path& first_image,
                        const SheetOptions& options = {}, const Progress& progress = {});

}  // namespace voxatlas
