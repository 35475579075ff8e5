#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "voxatlas/core/file.hpp"

namespace voxatlas::detail {

/// The right to be the only writer of a path. It is a lock on the file there, which passes to each file
/// that is renamed over it, so that no lock file is left behind.
class LockedPath {
public:
    /// The file must exist and be writable. Both throw an Error if another writer has it.
    [[nodiscard]] static LockedPath to_edit(const std::filesystem::path& path);
    [[nodiscard]] static LockedPath to_replace(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// The draft while there is one, and otherwise the file at the path.
    [[nodiscard]] File& file();

    /// The file at the path, also while there is a draft.
    [[nodiscard]] const File& published() const { return published_.value(); }

    /// Starts an empty file beside the path. It is deleted unless it is published.
    void start_draft();
    [[nodiscard]] bool has_draft() const { return draft_ != nullptr; }
    void discard_draft() { draft_.reset(); }
    /// Renames the draft over the path, and returns once that is on the disk.
    void publish_draft();

    /// @throws Error if a program that ignores the lock has moved or replaced the file.
    void require_in_place() const;

private:
    explicit LockedPath(std::filesystem::path path) : path_(std::move(path)) {}
    void lock_any_file();

    std::filesystem::path path_;
    std::optional<File> published_;
    std::unique_ptr<ReplacementFile> draft_;
};

}  // namespace voxatlas::detail
