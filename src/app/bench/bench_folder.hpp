#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <random>
#include <system_error>

#include "voxatlas/core/file.hpp"

namespace voxatlas::app {

/// A temporary folder for a benchmark's samples and caches, so that the user's own are left alone.
struct BenchFolder {
    BenchFolder() { make_folder(path); }
    BenchFolder(const BenchFolder&) = delete;
    BenchFolder& operator=(const BenchFolder&) = delete;
    ~BenchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("voxatlas-bench-{:x}", std::random_device()());
};

}  // namespace voxatlas::app
