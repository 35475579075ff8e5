#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {

/// The images among some files, folders and zips, in natural order of their names. A name is the path
/// inside its folder or zip, without the extension or a folder that wraps them all.
class FrameFiles {
public:
    /// In a folder or zip, what is no image is skipped. @throws Error if that leaves none.
    explicit FrameFiles(std::span<const std::filesystem::path> inputs);

    [[nodiscard]] std::size_t size() const { return files_.size(); }
    /// Of each frame. One that lies in a zip names no file.
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;
    /// Decodes and trims one. Safe from several threads.
    [[nodiscard]] Frame read(std::size_t index) const;

private:
    struct Item {
        std::string name;
        std::filesystem::path path;  // Or, in a tree:
        const FileTree* tree = nullptr;
        const FileTree::Entry* entry = nullptr;
    };

    void add_tree(const std::filesystem::path& path);

    std::vector<std::unique_ptr<FileTree>> trees_;
    std::vector<Item> files_;
};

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
