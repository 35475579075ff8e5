#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "voxatlas/core/bytes.hpp"

/// All that voxatlas asks of the operating system beyond standard C++. platform_posix.cpp and
/// platform_windows.cpp implement it.
///
/// Nothing here throws. A call that fails returns false, nothing or kNoFile, and leaves the cause in
/// last_error().
namespace voxatlas::platform {

/// Of the last call that failed on this thread.
[[nodiscard]] std::error_code last_error();

using FileHandle = std::intptr_t;
inline constexpr FileHandle kNoFile = -1;

enum class Access {
    read,
    edit,    ///< Read and write a file that exists.
    create,  ///< Read and write an empty file, in place of any that has the name.
};

struct FileFacts {
    std::filesystem::file_type type;  ///< Regular, directory or unknown.
    std::filesystem::perms permissions;
    std::uint64_t size;
    std::uint64_t device, number;  ///< Together, which file this is.
    std::uint64_t changed;         ///< A time that every write moves, and that no program can put back.
};

/// Never waits, even for a named pipe. Child processes do not inherit the handle.
[[nodiscard]] FileHandle open_file(const std::filesystem::path& path, Access access);
void close_file(FileHandle file);

[[nodiscard]] std::optional<FileFacts> facts_of(FileHandle file);
/// Follows links.
[[nodiscard]] std::optional<FileFacts> facts_at(const std::filesystem::path& path);

/// Where the symbolic links at `path` end, or `path` itself if it is none.
[[nodiscard]] std::optional<std::filesystem::path> follow_links(const std::filesystem::path& path);

/// Renames `from` over `to` in one step, though handles to either are open.
[[nodiscard]] bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether this user may write to the file there.
[[nodiscard]] bool may_write(const std::filesystem::path& path);

/// How many bytes were moved, which may be fewer than asked for; reading gives 0 at the end of the file.
/// Safe from several threads at once.
[[nodiscard]] std::optional<std::size_t> read_at(FileHandle file, std::uint64_t offset,
                                                 std::span<std::uint8_t> into);
[[nodiscard]] std::optional<std::size_t> write_at(FileHandle file, std::uint64_t offset, ByteSpan bytes);
[[nodiscard]] bool resize_file(FileHandle file, std::uint64_t size);

/// These return once the content, or the names in the folder, are on the disk.
[[nodiscard]] bool sync_file(FileHandle file);
[[nodiscard]] bool sync_folder(const std::filesystem::path& path);

/// Takes an advisory lock until the handle closes. If another handle has it, in any process, the cause is
/// std::errc::operation_would_block.
[[nodiscard]] bool lock_file(FileHandle file);

/// Where a user's programs keep their data, settings and caches. The folders may not exist.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::filesystem::path user_config_folder();
[[nodiscard]] std::filesystem::path user_home_folder();
[[nodiscard]] std::filesystem::path user_cache_folder();
/// Where Minecraft's own launcher and Prism keep the game.
[[nodiscard]] std::vector<std::filesystem::path> launcher_folders();

/// Now, in the user's time zone. Safe on any thread.
[[nodiscard]] std::tm local_time();

[[nodiscard]] int process_id();
/// Of all the threads of this process.
[[nodiscard]] double cpu_seconds();
[[nodiscard]] std::size_t peak_resident_bytes();
/// Makes the allocator hand its free memory back to the system, where it would not by itself.
void release_free_memory();

[[nodiscard]] bool stderr_is_terminal();

// These change the whole process, so only a program calls them and never the library.

/// The arguments after the program's name, in UTF-8.
[[nodiscard]] std::vector<std::string> program_arguments(int count, char** arguments);

/// Makes the console show UTF-8, or closes one that the system opened only for a double click.
void prepare_console();
/// Shows an error in a box of its own, if prepare_console() has closed the console.
void show_unseen_error(const std::string& message);

/// A write to a closed pipe, or past the process's file-size limit, then fails and does not end the process.
/// So does a write to a standard stream that was closed, which could otherwise land in the next file opened.
void survive_failed_writes();

/// An interrupt is Ctrl+C, a request to terminate, or the terminal closing. It calls `clean_up`, on a thread
/// of its own, before it ends the process. Call this before any other thread is started.
void clean_up_on_interrupt(void (*clean_up)());
/// From now on, an interrupt only makes quit_requested() true.
void catch_quit_requests();
[[nodiscard]] bool quit_requested();

}  // namespace voxatlas::platform
