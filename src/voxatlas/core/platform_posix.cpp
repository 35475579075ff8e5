#include "voxatlas/core/platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <string>
#include <thread>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace voxatlas::platform {
namespace {

namespace fs = std::filesystem;

#if defined(__APPLE__)
constexpr bool kIsMac = true;
#else
constexpr bool kIsMac = false;
#endif
constexpr const char* kMacData = "Library/Application Support";

// Atomic, since a signal may arrive on any thread.
std::atomic<bool> quit_signalled = false;
std::atomic<bool> catching_quit_requests = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler may touch nothing else");

int descriptor_of(FileHandle file) { return static_cast<int>(file); }

FileFacts facts_in(const struct stat& status) {
#if defined(__APPLE__)
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return {.type = S_ISREG(status.st_mode)   ? fs::file_type::regular
                    : S_ISDIR(status.st_mode) ? fs::file_type::directory
                                              : fs::file_type::unknown,
            .permissions = static_cast<fs::perms>(status.st_mode) & fs::perms::all,
            .size = static_cast<std::uint64_t>(status.st_size),
            .device = static_cast<std::uint64_t>(status.st_dev),
            .number = status.st_ino,
            .changed = static_cast<std::uint64_t>(changed.tv_sec) * 1'000'000'000 + changed.tv_nsec};
}

template <class Transfer>
std::optional<std::size_t> despite_signals(Transfer transfer) {
    while (true) {
        if (const ssize_t count = transfer(); count >= 0) return count;
        if (errno != EINTR) return std::nullopt;
    }
}

fs::path path_in_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

// Without those that our parent has us ignore, as nohup does.
sigset_t interrupt_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&signals, signal);
    }
    return signals;
}

void wait_for_interrupts(sigset_t signals, void (*clean_up)()) {
    int signal = 0;
    while (true) {
        if (sigwait(&signals, &signal) != 0) return;
        if (!catching_quit_requests) break;
        quit_signalled = true;
    }
    clean_up();
    // Ending by the signal itself tells a shell to stop its loop too.
    std::signal(signal, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    std::raise(signal);
}

// The XDG specification has a relative path ignored. With no home either, the working folder stands in.
fs::path xdg_folder(const char* variable, const char* inside_home) {
    const fs::path chosen = path_in_variable(variable);
    return chosen.is_absolute() ? chosen : path_in_variable("HOME") / inside_home;
}

}  // namespace

std::error_code last_error() { return {errno, std::generic_category()}; }

FileHandle open_file(const fs::path& path, Access access) {
    const int flags = access == Access::read   ? O_RDONLY
                      : access == Access::edit ? O_RDWR
                                               : O_RDWR | O_CREAT | O_TRUNC;
    return open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666);
}

void close_file(FileHandle file) { close(descriptor_of(file)); }

std::optional<FileFacts> facts_of(FileHandle file) {
    struct stat status {};
    if (fstat(descriptor_of(file), &status) != 0) return std::nullopt;
    return facts_in(status);
}

std::optional<FileFacts> facts_at(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return facts_in(status);
}

// One at a time, since the last may lead to a file that has yet to be made.
std::optional<fs::path> follow_links(const fs::path& path) {
    constexpr int kMostLinks = 40;
    fs::path real = path;
    std::error_code error;
    for (int links = 0; fs::is_symlink(real, error); ++links) {
        real = real.parent_path() / fs::read_symlink(real, error);
        if (!error && links < kMostLinks) continue;
        errno = error ? error.value() : ELOOP;
        return std::nullopt;
    }
    return real;
}

bool replace_file(const fs::path& from, const fs::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

bool may_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

std::optional<std::size_t> read_at(FileHandle file, std::uint64_t offset, std::span<std::uint8_t> into) {
    return despite_signals(
        [&] { return pread(descriptor_of(file), into.data(), into.size(), static_cast<off_t>(offset)); });
}

std::optional<std::size_t> write_at(FileHandle file, std::uint64_t offset, ByteSpan bytes) {
    return despite_signals(
        [&] { return pwrite(descriptor_of(file), bytes.data(), bytes.size(), static_cast<off_t>(offset)); });
}

bool resize_file(FileHandle file, std::uint64_t size) {
    return ftruncate(descriptor_of(file), static_cast<off_t>(size)) == 0;
}

bool sync_file(FileHandle file) {
#if defined(F_FULLFSYNC)
    // On macOS, fsync() leaves the data in the drive's cache. Not every file system has this.
    if (fcntl(descriptor_of(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(descriptor_of(file)) == 0;
}

bool sync_folder(const fs::path& path) {
    // A folder may be writable but not readable, and some file systems cannot sync one.
    const int folder = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return true;
    const int cause = sync_file(folder) ? 0 : errno;
    close(folder);
    errno = cause;
    return cause == 0 || cause == EINVAL;
}

bool lock_file(FileHandle file) { return flock(descriptor_of(file), LOCK_EX | LOCK_NB) == 0; }

fs::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", kIsMac ? kMacData : ".local/share"); }

fs::path user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", kIsMac ? kMacData : ".config"); }

fs::path user_home_folder() { return path_in_variable("HOME"); }

fs::path user_cache_folder() { return xdg_folder("XDG_CACHE_HOME", kIsMac ? "Library/Caches" : ".cache"); }

std::vector<fs::path> launcher_folders() {
    const fs::path home = user_home_folder();
    if (kIsMac) return {home / kMacData / "minecraft", home / kMacData / "PrismLauncher"};
    const fs::path flatpaks = home / ".var/app";
    return {home / ".minecraft", user_data_folder() / "PrismLauncher",
            flatpaks / "com.mojang.Minecraft/.minecraft", flatpaks / "com.mojang.Minecraft/data/minecraft",
            flatpaks / "org.prismlauncher.PrismLauncher/data/PrismLauncher"};
}

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return local;
}

int process_id() { return getpid(); }

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::size_t peak_resident_bytes() {
    // On Linux, getrusage also counts what the process that started this one held.
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (std::size_t kilobytes = 0; word == "VmHWM:" && status >> kilobytes) return kilobytes * 1024;
    }
    constexpr std::size_t kUnit = kIsMac ? 1 : 1024;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * kUnit;
}

void release_free_memory() {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

std::vector<std::string> program_arguments(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

void prepare_console() {}

void show_unseen_error(const std::string& /*message*/) {}

void survive_failed_writes() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    // Opening takes the lowest free descriptor.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

void clean_up_on_interrupt(void (*clean_up)()) {
    // Every later thread inherits this mask, so only the one that waits ever takes these signals.
    const sigset_t signals = interrupt_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread(wait_for_interrupts, signals, clean_up).detach();
}

void catch_quit_requests() {
    catching_quit_requests = true;
    // A window heeds these two even if its parent ignores them.
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { quit_signalled = true; });
}

bool quit_requested() { return quit_signalled; }

}  // namespace voxatlas::platform
