#pragma once

#include <filesystem>
#include <string>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::detail {

/// A file to take frames from, on the disk or in a zip.
struct InputFile {
    std::filesystem::path path;  ///< In a zip, the zip's path and the path inside it.
    const FileTree* zip = nullptr;
    const FileTree::Entry* entry = nullptr;

    [[nodiscard]] Bytes read(std::uint64_t limit) const {
        return zip != nullptr ? zip->read(*entry, limit) : read_file(path, limit);
    }

    /// The same for each way to spell the path, links aside.
    [[nodiscard]] std::string identity() const {
        return std::filesystem::absolute(path).lexically_normal().string();
    }
};

}  // namespace voxatlas::detail
