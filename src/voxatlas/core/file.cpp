#include "voxatlas/core/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <set>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/platform.hpp"

namespace voxatlas {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to(std::string_view action, const fs::path& path,
                          std::error_code cause = platform::last_error()) {
    throw Error(fmt::format("{}: cannot {}: {}", path.string(), action, cause.message()));
}

void require_regular(const fs::path& path, const platform::FileFacts& facts) {
    if (facts.type == fs::file_type::directory)
        throw Error(fmt::format("{}: is a folder, not a file", path.string()));
    if (facts.type != fs::file_type::regular)
        throw Error(fmt::format("{}: is not a regular file", path.string()));
}

platform::FileHandle open_regular(const fs::path& path, platform::Access access, std::string_view action) {
    const platform::FileHandle handle = platform::open_file(path, access);
    if (handle == platform::kNoFile) fail_to(action, path);
    try {
        const std::optional<platform::FileFacts> facts = platform::facts_of(handle);
        if (!facts) fail_to(action, path);
        require_regular(path, *facts);
    } catch (...) {
        platform::close_file(handle);
        throw;
    }
    return handle;
}

// Renaming over a link would replace the link and leave the file that the user means.
fs::path through_links(const fs::path& path) {
    const std::optional<fs::path> real = platform::follow_links(path);
    if (!real) fail_to("write it", path);
    return *real;
}

/// The files that ReplacementFiles are writing.
struct Temporaries {
    std::mutex mutex;
    std::set<fs::path> paths;
};

// Never destroyed, since an interrupt may come while the program exits.
Temporaries& temporaries() {
    static auto* const kTemporaries = new Temporaries;
    return *kTemporaries;
}

fs::path temporary_beside(const fs::path& target) {
    static std::atomic<unsigned> serial = 0;
    return target.parent_path() / fmt::format(".voxatlas-{}-{}.tmp", platform::process_id(), serial++);
}

}  // namespace

File File::open(const fs::path& path) {
    return {open_regular(path, platform::Access::read, "open it"), path};
}

File File::open_to_edit(const fs::path& path) {
    require_writable(path);
    return {open_regular(path, platform::Access::edit, "open it for writing"), path};
}

File::File(File&& other) noexcept
    : handle_(std::exchange(other.handle_, platform::kNoFile)),
      path_(std::move(other.path_)),
      name_(std::move(other.name_)) {}

File& File::operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(path_, other.path_);
    std::swap(name_, other.name_);
    return *this;
}

File::~File() {
    if (handle_ != platform::kNoFile) platform::close_file(handle_);
}

std::uint64_t File::size() const {
    const std::optional<platform::FileFacts> facts = platform::facts_of(handle_);
    if (!facts) fail_to("read it", path_);
    return facts->size;
}

void File::read(std::uint64_t offset, std::span<std::uint8_t> into) const {
    while (!into.empty()) {
        const std::optional<std::size_t> count = platform::read_at(handle_, offset, into);
        if (!count) fail_to("read it", path_);
        if (*count == 0)
            throw Error(fmt::format("{}: truncated: it ends before byte {}", path_.string(), offset));
        offset += *count;
        into = into.subspan(*count);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
void File::write(std::uint64_t offset, ByteSpan bytes) {
    while (!bytes.empty()) {
        const std::optional<std::size_t> count = platform::write_at(handle_, offset, bytes);
        if (!count) fail_to("write it", path_);
        offset += *count;
        bytes = bytes.subspan(*count);
    }
}

void File::sync() {
    if (!platform::sync_file(handle_)) fail_to("write it", path_);
}

void File::truncate(std::uint64_t size) {
    if (!platform::resize_file(handle_, size)) fail_to("write it", path_);
}

bool File::try_lock() {
    if (platform::lock_file(handle_)) return true;
    if (platform::last_error() != std::errc::operation_would_block) fail_to("lock it", path_);
    return false;
}

bool File::is_at_its_path() const {
    const std::optional<platform::FileFacts> ours = platform::facts_of(handle_);
    const std::optional<platform::FileFacts> named = platform::facts_at(path_);
    return ours && named && ours->device == named->device && ours->number == named->number;
}

ReplacementFile::ReplacementFile(const fs::path& target)
    : target_(through_links(target)),
      temporary_(temporary_beside(target_)),
      file_(platform::kNoFile, target) {
    const std::optional<platform::FileFacts> old = platform::facts_at(target_);
    if (old) require_regular(target, *old);
    require_writable(target);
    const std::scoped_lock lock(temporaries().mutex);
    file_.handle_ = platform::open_file(temporary_, platform::Access::create);
    if (file_.handle_ == platform::kNoFile) fail_to("write it", target);
    temporaries().paths.insert(temporary_);
    std::error_code ignored;  // Some file systems have no permissions.
    if (old) fs::permissions(temporary_, old->permissions, ignored);
}

ReplacementFile::~ReplacementFile() {
    if (temporary_.empty()) return;
    const std::scoped_lock lock(temporaries().mutex);
    std::error_code ignored;
    fs::remove(temporary_, ignored);
    temporaries().paths.erase(temporary_);
}

void ReplacementFile::commit() {
    const std::scoped_lock lock(temporaries().mutex);
    if (!platform::replace_file(temporary_, target_)) fail_to("write it", file_.path());
    temporaries().paths.erase(temporary_);
    temporary_.clear();
}

void ReplacementFile::commit_and_sync() {
    file_.sync();
    commit();
    const fs::path parent = target_.has_parent_path() ? target_.parent_path() : ".";
    if (!platform::sync_folder(parent)) fail_to("write it", file_.path());
}

void abandon_replacement_files() {
    temporaries().mutex.lock();  // For good, so that no thread starts another file.
    std::error_code ignored;
    for (const fs::path& path : temporaries().paths) fs::remove(path, ignored);
}

void require_writable(const fs::path& path) {
    constexpr fs::perms kAnyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    const std::optional<platform::FileFacts> facts = platform::facts_at(path);
    if (!facts) return;
    // The system would let an administrator write to anything, and anyone rename over it.
    if ((facts->permissions & kAnyWrite) == fs::perms::none || !platform::may_write(path))
        throw Error(fmt::format("{}: cannot write it: the file is read-only", path.string()));
}

std::optional<FileStatus> file_status(const fs::path& path) {
    const std::optional<platform::FileFacts> facts = platform::facts_at(path);
    if (!facts || facts->type != fs::file_type::regular) return std::nullopt;
    const std::array<std::uint64_t, 3> state{facts->number, facts->size, facts->changed};
    return FileStatus{facts->size, std::hash<std::string_view>()(
                                       {reinterpret_cast<const char*>(state.data()), sizeof state})};
}

void make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) fail_to("make the folder", path, error);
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

bool file_starts_with(const fs::path& path, std::string_view start) {
    return file_status(path) && as_text(read_file_start(path, start.size())) == start;
}

void write_file(const fs::path& path, ByteSpan bytes) {
    ReplacementFile replacement(path);
    replacement.file().write(0, bytes);
    replacement.commit();
}

}  // namespace voxatlas
