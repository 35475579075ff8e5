#include "voxatlas/core/platform.hpp"

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <string>
#include <utility>
#include <vector>

namespace voxatlas::platform {
namespace {

namespace fs = std::filesystem;

// As on POSIX, an open file keeps nobody from reading, writing, renaming or deleting it.
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::size_t kMostBytesInCall = 1 << 30;

std::atomic<bool> quit_signalled = false;
std::atomic<bool> catching_quit_requests = false;
std::atomic<void (*)()> interrupt_clean_up = nullptr;
bool has_closed_console = false;

int errno_of(DWORD cause) {
    switch (cause) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_DRIVE:
        case ERROR_BAD_NETPATH: return ENOENT;
        case ERROR_ACCESS_DENIED: return EACCES;
        case ERROR_SHARING_VIOLATION: return EBUSY;
        case ERROR_LOCK_VIOLATION: return EWOULDBLOCK;
        case ERROR_WRITE_PROTECT: return EROFS;
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL: return ENOSPC;
        case ERROR_FILE_TOO_LARGE: return EFBIG;
        case ERROR_TOO_MANY_OPEN_FILES: return EMFILE;
        case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
        case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
        case ERROR_INVALID_NAME: return EINVAL;
        default: return EIO;
    }
}

// Passes on a call's result, and keeps the cause of a failure for last_error().
bool succeeded(BOOL result) {
    if (result == FALSE) errno = errno_of(GetLastError());
    return result != FALSE;
}

HANDLE handle_of(FileHandle file) { return reinterpret_cast<HANDLE>(file); }

// With the prefix, a path may be longer than 260 characters.
std::wstring long_path(const fs::path& path) {
    std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), 0);
    whole.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    if (whole.size() < MAX_PATH || whole.starts_with(LR"(\\?\)")) return whole;
    return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

FileHandle open_handle(const fs::path& path, DWORD rights, DWORD disposition = OPEN_EXISTING) {
    // The flag lets a folder be opened, so that the caller can say what it is.
    const HANDLE handle = CreateFileW(long_path(path).c_str(), rights, kShareAll, nullptr, disposition,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return succeeded(handle != INVALID_HANDLE_VALUE) ? reinterpret_cast<FileHandle>(handle) : kNoFile;
}

/// A handle that lasts for one call.
struct BriefHandle {
    BriefHandle(const fs::path& path, DWORD rights) : file(open_handle(path, rights)) {}
    BriefHandle(const BriefHandle&) = delete;
    BriefHandle& operator=(const BriefHandle&) = delete;
    ~BriefHandle() {
        if (file != kNoFile) close_file(file);
    }

    FileHandle file;
};

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

// Only NTFS has this, since Windows 10. It is the one way to rename over a file that is open.
bool rename_as_posix(const fs::path& from, const fs::path& to) {
    constexpr auto kFileRenameInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD kReplaceWithPosixSemantics = 3;
    const BriefHandle source(from, DELETE);
    if (source.file == kNoFile) return false;
    const std::wstring name = long_path(to);
    const auto name_bytes = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::vector<FILE_RENAME_INFO> request(2 + name_bytes / sizeof(FILE_RENAME_INFO));
    std::memcpy(request.data(), &kReplaceWithPosixSemantics, sizeof kReplaceWithPosixSemantics);
    request[0].FileNameLength = name_bytes;
    std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName), name.data(),
                name_bytes);
    return succeeded(SetFileInformationByHandle(handle_of(source.file), kFileRenameInfoEx, request.data(),
                                                sizeof(FILE_RENAME_INFO) + name_bytes));
}

bool rename_over_closed(const fs::path& from, const fs::path& to) {
    return succeeded(MoveFileExW(long_path(from).c_str(), long_path(to).c_str(), MOVEFILE_REPLACE_EXISTING));
}

// A kill between the two steps leaves the old file whole, under its name and ".old-" and a number.
bool rename_in_two_steps(const fs::path& from, const fs::path& to) {
    const fs::path aside = fs::path(to) += ".old-" + std::to_string(GetTickCount64());
    if (!rename_over_closed(to, aside)) return false;
    if (rename_over_closed(from, to)) {
        DeleteFileW(long_path(aside).c_str());
        return true;
    }
    const int cause = errno;
    rename_over_closed(aside, to);
    errno = cause;
    return false;
}

fs::path path_in_variable(const wchar_t* name) {
    const wchar_t* value = _wgetenv(name);
    return value == nullptr ? L"" : value;
}

// The system calls it on a thread of its own.
BOOL WINAPI on_interrupt(DWORD event) {
    if (!catching_quit_requests) {
        if (const auto clean_up = interrupt_clean_up.load()) clean_up();
        return FALSE;
    }
    quit_signalled = true;
    // When the console closes, the process ends as soon as this returns. It has five seconds to save.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void listen_for_interrupts() {
    [[maybe_unused]] static const BOOL kListens = SetConsoleCtrlHandler(on_interrupt, TRUE);
}

}  // namespace

std::error_code last_error() { return {errno, std::generic_category()}; }

FileHandle open_file(const fs::path& path, Access access) {
    return open_handle(path, access == Access::read ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE,
                       access == Access::create ? CREATE_ALWAYS : OPEN_EXISTING);
}

void close_file(FileHandle file) { CloseHandle(handle_of(file)); }

std::optional<FileFacts> facts_of(FileHandle file) {
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK)
        return FileFacts{fs::file_type::unknown, fs::perms::all};
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    if (!succeeded(GetFileInformationByHandle(handle_of(file), &facts)) ||
        !succeeded(GetFileInformationByHandleEx(handle_of(file), FileBasicInfo, &times, sizeof times)))
        return std::nullopt;
    const bool is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const bool is_read_only = !is_folder && (facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0;
    // FAT keeps no time of change, only that of writing.
    const LONGLONG changed = std::max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart);
    return FileFacts{.type = is_folder ? fs::file_type::directory : fs::file_type::regular,
                     .permissions = is_read_only ? fs::perms::owner_read : fs::perms::all,
                     .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
                     .device = 0,  // Wine forgets the volume of a file that is renamed while it is open.
                     .number = joined(facts.nFileIndexHigh, facts.nFileIndexLow),
                     .changed = static_cast<std::uint64_t>(changed)};
}

std::optional<FileFacts> facts_at(const fs::path& path) {
    const BriefHandle opened(path, FILE_READ_ATTRIBUTES);
    return opened.file == kNoFile ? std::nullopt : facts_of(opened.file);
}

std::optional<fs::path> follow_links(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(long_path(path).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return path;
    const BriefHandle opened(path, FILE_READ_ATTRIBUTES);
    if (opened.file == kNoFile) return std::nullopt;
    const HANDLE handle = handle_of(opened.file);
    std::wstring real(GetFinalPathNameByHandleW(handle, nullptr, 0, 0), 0);
    real.resize(GetFinalPathNameByHandleW(handle, real.data(), static_cast<DWORD>(real.size()), 0));
    if (!succeeded(!real.empty())) return std::nullopt;
    // std::filesystem does not know the prefixes.
    return real.starts_with(LR"(\\?\UNC\)") ? L'\\' + real.substr(7) : real.substr(4);
}

bool replace_file(const fs::path& from, const fs::path& to) {
    // A virus scanner or an indexer holds a new file for a moment.
    constexpr int kAttempts = 20;
    constexpr DWORD kPauseMs = 50;
    for (int attempt = 1;; ++attempt) {
        if (rename_as_posix(from, to) || rename_over_closed(from, to)) return true;
        const bool is_in_use = errno == EACCES || errno == EBUSY;
        if (!is_in_use || attempt == kAttempts) return false;
        if (rename_in_two_steps(from, to)) return true;
        Sleep(kPauseMs);
    }
}

bool may_write(const fs::path& path) {
    return BriefHandle(path, FILE_WRITE_DATA).file != kNoFile || errno != EACCES;
}

std::optional<std::size_t> read_at(FileHandle file, std::uint64_t offset, std::span<std::uint8_t> into) {
    OVERLAPPED place = at_offset(offset);
    DWORD count = 0;
    const auto wanted = static_cast<DWORD>(std::min(into.size(), kMostBytesInCall));
    if (succeeded(ReadFile(handle_of(file), into.data(), wanted, &count, &place))) return count;
    return GetLastError() == ERROR_HANDLE_EOF ? std::optional<std::size_t>(0) : std::nullopt;
}

std::optional<std::size_t> write_at(FileHandle file, std::uint64_t offset, ByteSpan bytes) {
    OVERLAPPED place = at_offset(offset);
    DWORD count = 0;
    const auto wanted = static_cast<DWORD>(std::min(bytes.size(), kMostBytesInCall));
    if (succeeded(WriteFile(handle_of(file), bytes.data(), wanted, &count, &place))) return count;
    return std::nullopt;
}

bool resize_file(FileHandle file, std::uint64_t size) {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    return succeeded(SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

bool sync_file(FileHandle file) { return succeeded(FlushFileBuffers(handle_of(file))); }

// Not every file system can flush a folder, and NTFS keeps a journal of its names anyway.
bool sync_folder(const fs::path& path) {
    const BriefHandle folder(path, GENERIC_WRITE);
    if (folder.file != kNoFile) FlushFileBuffers(handle_of(folder.file));
    return true;
}

// A lock here keeps readers out, so it is taken on a byte that no file reaches.
bool lock_file(FileHandle file) {
    OVERLAPPED place = at_offset(std::uint64_t{1} << 62);
    return succeeded(
        LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place));
}

fs::path user_data_folder() { return path_in_variable(L"APPDATA"); }

fs::path user_config_folder() { return user_data_folder(); }

fs::path user_home_folder() { return path_in_variable(L"USERPROFILE"); }

fs::path user_cache_folder() { return path_in_variable(L"LOCALAPPDATA"); }

std::vector<fs::path> launcher_folders() {
    return {user_data_folder() / ".minecraft", user_data_folder() / "PrismLauncher"};
}

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_s(&local, &now);
    return local;
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

double cpu_seconds() {
    constexpr double kTicksPerSecond = 1e7;
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const std::uint64_t ticks =
        joined(kernel.dwHighDateTime, kernel.dwLowDateTime) + joined(user.dwHighDateTime, user.dwLowDateTime);
    return static_cast<double>(ticks) / kTicksPerSecond;
}

std::size_t peak_resident_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

void release_free_memory() {}

// A console too old for escape sequences gets no progress bar.
bool stderr_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// main() is given them in a code page that lacks most scripts.
std::vector<std::string> program_arguments(int /*count*/, char** /*arguments*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(fs::path(wide[index]).string());
    LocalFree(wide);
    return arguments;
}

void prepare_console() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    DWORD mode = 0;
    const bool errors_show = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
    const bool output_shows = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_CHAR;
    if (DWORD process = 0; errors_show && output_shows && GetConsoleProcessList(&process, 1) == 1) {
        static_cast<void>(std::freopen("NUL", "wb", stdout));
        static_cast<void>(std::freopen("NUL", "wb", stderr));
        has_closed_console = FreeConsole() != FALSE;
        return;
    }
    if (errors_show)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    static const UINT kShellsCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != FALSE) std::atexit([] { SetConsoleOutputCP(kShellsCodePage); });
}

void show_unseen_error(const std::string& message) {
    if (!has_closed_console) return;
    std::wstring wide(message.size() + 1, 0);
    MultiByteToWideChar(CP_UTF8, 0, message.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    MessageBoxW(nullptr, wide.c_str(), L"voxatlas", MB_ICONERROR);
}

// No write raises a signal here, and the standard streams are apart from our handles.
void survive_failed_writes() {}

void clean_up_on_interrupt(void (*clean_up)()) {
    interrupt_clean_up = clean_up;
    listen_for_interrupts();
}

void catch_quit_requests() {
    catching_quit_requests = true;
    listen_for_interrupts();
}

bool quit_requested() { return quit_signalled; }

}  // namespace voxatlas::platform

#if defined(__GLIBCXX__)
/// With GCC 12's library, path::string() writes UTF-8, but a path reads a string with the C locale's
/// mbrtowc(), as Latin-1. The linker puts this in its place. A letter of four bytes is two calls, one for
/// each surrogate.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
    constexpr std::size_t kHalfOfPair = 2;
    const bool is_second_half = std::exchange(*state, 0) != 0;
    if (is_second_half) text -= kHalfOfPair;
    const int lead_ones = std::countl_one(static_cast<unsigned char>(text[0]));
    const int length =
        is_second_half ? 4 : static_cast<int>(std::min<std::size_t>(std::max(lead_ones, 1), size));
    std::array<wchar_t, 2> units{};
    const int count =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, length, units.data(), units.size());
    *unit = count == 0 ? L'\uFFFD' : units[int{is_second_half}];
    if (count < 2) return count == 0 ? 1 : length;
    *state = int{!is_second_half};
    return kHalfOfPair;
}
#endif
