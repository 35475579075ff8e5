#include "voxatlas/sprites/detail/locked_path.hpp"

#include <fmt/format.h>

#include <utility>

#include "voxatlas/core/error.hpp"

namespace voxatlas::detail {
namespace {

[[noreturn]] void fail_busy(const std::filesystem::path& path) {
    throw Error(
        fmt::format("{}: another writer has it open; try again when that has finished", path.string()));
}

File open_locked(const std::filesystem::path& path, File (*open)(const std::filesystem::path&)) {
    // Between our opening and locking, the last writer may have renamed a new file over this one.
    constexpr int kAttempts = 8;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        File file = open(path);
        if (!file.try_lock()) break;
        if (file.is_at_its_path()) return file;
    }
    fail_busy(path);
}

}  // namespace

LockedPath LockedPath::to_edit(const std::filesystem::path& path) {
    LockedPath locked(path);
    locked.published_ = open_locked(path, File::open_to_edit);
    return locked;
}

LockedPath LockedPath::to_replace(const std::filesystem::path& path) {
    LockedPath locked(path);
    locked.lock_any_file();
    return locked;
}

File& LockedPath::file() { return draft_ ? draft_->file() : published_.value(); }

void LockedPath::start_draft() {
    draft_ = std::make_unique<ReplacementFile>(path_);
    if (!draft_->file().try_lock()) fail_busy(path_);
}

void LockedPath::publish_draft() {
    lock_any_file();  // One may have appeared while the draft was written.
    draft_->commit_and_sync();
    published_ = std::move(draft_->file());
    draft_.reset();
}

void LockedPath::require_in_place() const {
    if (published_ && !published_->is_at_its_path())
        throw Error(fmt::format("{}: was moved or replaced while it was being written", path_.string()));
}

void LockedPath::lock_any_file() {
    if (published_ && published_->is_at_its_path()) return;
    if (file_status(path_)) published_ = open_locked(path_, File::open);
}

}  // namespace voxatlas::detail
