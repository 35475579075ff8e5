#include "voxatlas/core/file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <span>
#include <system_error>
#include <utility>

#include "voxatlas/core/error.hpp"

namespace voxatlas {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with_errno(const fs::path& path, std::string_view action) {
    throw Error(
        fmt::format("{}: cannot {}: {}", path.string(), action, std::generic_category().message(errno)));
}

void require_regular(const fs::path& path, const struct stat& status) {
    if (S_ISDIR(status.st_mode)) throw Error(fmt::format("{}: is a folder, not a file", path.string()));
    if (!S_ISREG(status.st_mode)) throw Error(fmt::format("{}: is not a regular file", path.string()));
}

// Renaming over a link would replace the link and leave the file that the user means.
fs::path through_links(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
    return error ? path : real;
}

fs::path temporary_beside(const fs::path& target) {
    static std::atomic<unsigned> serial = 0;
    return target.parent_path() / fmt::format(".voxatlas-{}-{}.tmp", getpid(), serial++);
}

}  // namespace

File File::open(const fs::path& path) { return open_regular(path, O_RDONLY, "open it"); }

File File::open_to_edit(const fs::path& path) { return open_regular(path, O_RDWR, "open it for writing"); }

File File::open_regular(const fs::path& path, int access, std::string_view action) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    File file(::open(path.c_str(), access | O_CLOEXEC | O_NONBLOCK), path);
    struct stat status {};
    if (file.descriptor_ < 0 || fstat(file.descriptor_, &status) != 0) fail_with_errno(path, action);
    require_regular(path, status);
    return file;
}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), path_(std::move(other.path_)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(path_, other.path_);
    return *this;
}

File::~File() {
    if (descriptor_ >= 0) close(descriptor_);
}

std::uint64_t File::size() const {
    struct stat status {};
    if (fstat(descriptor_, &status) != 0) fail_with_errno(path_, "read it");
    return static_cast<std::uint64_t>(status.st_size);
}

void File::read(std::uint64_t offset, std::span<std::uint8_t> into) const {
    while (!into.empty()) {
        const ssize_t count = pread(descriptor_, into.data(), into.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) fail_with_errno(path_, "read it");
        if (count == 0)
            throw Error(fmt::format("{}: truncated: it ends before byte {}", path_.string(), offset));
        offset += count;
        into = into.subspan(count);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
void File::write(std::uint64_t offset, ByteSpan bytes) {
    while (!bytes.empty()) {
        const ssize_t count = pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) fail_with_errno(path_, "write it");
        offset += count;
        bytes = bytes.subspan(count);
    }
}

void File::sync() {
    if (fsync(descriptor_) != 0) fail_with_errno(path_, "write it");
}

void File::truncate(std::uint64_t size) {
    if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail_with_errno(path_, "write it");
}

bool File::try_lock() {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK) fail_with_errno(path_, "lock it");
    return false;
}

bool File::is_at_its_path() const {
    struct stat ours {};
    struct stat named {};
    return fstat(descriptor_, &ours) == 0 && stat(path_.c_str(), &named) == 0 &&
           ours.st_dev == named.st_dev && ours.st_ino == named.st_ino;
}

ReplacementFile::ReplacementFile(const fs::path& target)
    : target_(through_links(target)), temporary_(temporary_beside(target_)), file_(-1, target) {
    struct stat old {};
    const bool replaces = stat(target_.c_str(), &old) == 0;
    if (replaces) require_regular(target, old);
    file_.descriptor_ = ::open(temporary_.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file_.descriptor_ < 0) fail_with_errno(target, "write it");
    if (replaces) fchmod(file_.descriptor_, old.st_mode & 0777);
}

ReplacementFile::~ReplacementFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

void ReplacementFile::commit() {
    if (rename(temporary_.c_str(), target_.c_str()) != 0) fail_with_errno(file_.path(), "write it");
    temporary_.clear();
}

void ReplacementFile::commit_and_sync() {
    file_.sync();
    commit();
    const fs::path parent = target_.has_parent_path() ? target_.parent_path() : ".";
    const File folder(::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), parent);
    // A folder may be writable but not readable, and some file systems cannot sync one.
    if (folder.descriptor_ >= 0 && fsync(folder.descriptor_) != 0 && errno != EINVAL)
        fail_with_errno(file_.path(), "write it");
}

std::optional<FileStatus> file_status(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    // The change time moves even when a program puts the modification time back.
    const std::array<std::uint64_t, 4> facts{status.st_ino, static_cast<std::uint64_t>(status.st_size),
                                             static_cast<std::uint64_t>(status.st_ctim.tv_sec),
                                             static_cast<std::uint64_t>(status.st_ctim.tv_nsec)};
    return FileStatus{
        facts[1], std::hash<std::string_view>()({reinterpret_cast<const char*>(facts.data()), sizeof facts})};
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw Error(fmt::format("{}: cannot make the folder: {}", path.string(), error.message()));
}

Bytes read_file(const fs::path& path, std::uint64_t limit) {
    const File file = File::open(path);
    const std::uint64_t size = file.size();
    if (size > limit) {
        throw Error(fmt::format("{}: is {} bytes long, and the limit is {}", path.string(), size, limit));
    }
    Bytes bytes(size);
    file.read(0, bytes);
    return bytes;
}

Bytes read_file_start(const fs::path& path, std::size_t size) {
    const File file = File::open(path);
    Bytes bytes(std::min<std::uint64_t>(size, file.size()));
    file.read(0, bytes);
    return bytes;
}

void write_file(const fs::path& path, ByteSpan bytes) {
    ReplacementFile replacement(path);
    replacement.file().write(0, bytes);
    replacement.commit();
}

}  // namespace voxatlas
