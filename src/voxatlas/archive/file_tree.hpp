#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas {

/// The files under a folder or in a zip, read the same way. Nothing is ever unpacked to disk.
/// Hidden files and the litter that macOS adds are left out.
class FileTree {
public:
    struct Entry {
        std::string path;       ///< From the top of the tree, with "/" between folders.
        std::string full_name;  ///< For messages: "pack.zip/textures/stone.png".
        std::uint64_t stamp;    ///< Changes when the content does.
        std::uint64_t size;
        std::uint64_t handle;

        [[nodiscard]] std::string_view file_name() const;
        /// The file name up to its last dot.
        [[nodiscard]] std::string_view stem() const;
        /// In lower case, with its dot.
        [[nodiscard]] std::string extension() const;
    };

    /// Whether `path` is a folder or starts as a zip does.
    [[nodiscard]] static bool is_tree(const std::filesystem::path& path);

    /// @throws Error if it cannot be listed, or is past limits::kTreeFiles or limits::kUnpackedBytes.
    [[nodiscard]] static std::unique_ptr<FileTree> open(const std::filesystem::path& path);

    virtual ~FileTree() = default;

    /// In natural order of their paths.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// Safe from several threads. @throws Error if the entry is damaged or longer than `limit`.
    [[nodiscard]] virtual Bytes read(const Entry& entry, std::uint64_t limit) const = 0;

protected:
    std::vector<Entry> entries_;
};

/// Changes when a file is written, replaced, made or removed; for a folder, when any file under it is.
[[nodiscard]] std::uint64_t change_stamp(const std::filesystem::path& path);

}  // namespace voxatlas
