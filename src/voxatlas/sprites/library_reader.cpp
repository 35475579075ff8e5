#include "voxatlas/sprites/library_reader.hpp"

#include <utility>

#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/versions.hpp"

namespace voxatlas {

std::unique_ptr<detail::VersionReader> detail::open_reader(const std::filesystem::path& path,
                                                           const Warn& warn) {
    File file = File::open(path);
    if (library_version(file) == 1) return open_v1_reader(std::move(file));
    return open_v2_reader(std::move(file), warn);
}

bool LibraryReader::is_library(const std::filesystem::path& path) {
    return file_status(path) && detail::has_library_signature(File::open(path));
}

std::unique_ptr<LibraryReader> LibraryReader::open(const std::filesystem::path& path, const Warn& warn) {
    return detail::open_reader(path, warn);
}

}  // namespace voxatlas
