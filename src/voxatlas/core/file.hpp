#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas {

/// An open regular file. Every failure is an Error that names the file.
class File {
public:
    [[nodiscard]] static File open(const std::filesystem::path& path);
    /// For reading and writing. The file must exist.
    [[nodiscard]] static File open_to_edit(const std::filesystem::path& path);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Its path in UTF-8.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::uint64_t size() const;

    /// Fills all of `into`. Safe from several threads at once.
    void read(std::uint64_t offset, std::span<std::uint8_t> into) const;
    void write(std::uint64_t offset, ByteSpan bytes);
    /// Returns once what was written is on the disk.
    void sync();
    void truncate(std::uint64_t size);

    /// Takes the advisory lock, until this object or its process ends. False if another File has it.
    [[nodiscard]] bool try_lock();
    /// False once the file was deleted, or another was renamed over it.
    [[nodiscard]] bool is_at_its_path() const;

private:
    friend class ReplacementFile;
    File(std::intptr_t handle, std::filesystem::path path)
        : handle_(handle), path_(std::move(path)), name_(path_.string()) {}

    std::intptr_t handle_;
    std::filesystem::path path_;
    std::string name_;
};

/// A file written beside its target and renamed over it by commit(), so that a failure leaves the old one.
class ReplacementFile {
public:
    /// If `target` is a symbolic link, the file that it leads to is replaced.
    /// @throws Error if that is read-only, or its folder cannot be written.
    explicit ReplacementFile(const std::filesystem::path& target);
    ReplacementFile(const ReplacementFile&) = delete;
    ReplacementFile& operator=(const ReplacementFile&) = delete;
    ~ReplacementFile();

    File& file() { return file_; }
    void commit();
    /// As commit(), but returns once the content and the new name are on the disk.
    void commit_and_sync();

private:
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    File file_;
};

/// For a program that is about to end at once. Deletes what every ReplacementFile has written and not
/// committed. Any later use of one, on any thread, waits for ever.
void abandon_replacement_files();

/// @throws Error if there is a file at `path`, and it is marked read-only or this user may not write to it.
void require_writable(const std::filesystem::path& path);

struct FileStatus {
    std::uint64_t size = 0;
    std::uint64_t stamp = 0;  ///< Changes when the file is written or replaced.
};

/// Nothing if there is no regular file at `path`.
[[nodiscard]] std::optional<FileStatus> file_status(const std::filesystem::path& path);

/// With any parents that it lacks. It may exist already.
void make_folder(const std::filesystem::path& path);

/// @throws Error if the file cannot be read or is longer than `limit`.
[[nodiscard]] Bytes read_file(const std::filesystem::path& path,
                              std::uint64_t limit = limits::kUnpackedBytes);

/// At most the first `size` bytes: enough to tell a format without reading a large file.
[[nodiscard]] Bytes read_file_start(const std::filesystem::path& path, std::size_t size);

/// False if there is no file.
[[nodiscard]] bool file_starts_with(const std::filesystem::path& path, std::string_view start);

/// Replaces the file at `path` whole, or not at all.
void write_file(const std::filesystem::path& path, ByteSpan bytes);

}  // namespace voxatlas
