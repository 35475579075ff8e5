#pragma once

#include <filesystem>
#include <vector>

#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {

struct SheetOptions {
    int side = 4096;  ///< The most pixels along a sheet's side, unless one frame needs more.
    int threads = 0;
};

/// Packs a library into OUT.png, OUT-2.png and so on, each with a .json in TexturePacker's hash form.
/// Identical frames share their place. Returns the images' paths.
std::vector<std::filesystem::path> write_sheets(const LibraryReader& library,
                                                const std::filesystem::path& first_image,
                                                const SheetOptions& options = {},
                                                const Progress& progress = {});

}  // namespace voxatlas
