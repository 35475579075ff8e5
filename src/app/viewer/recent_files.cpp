#include "app/viewer/recent_files.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <system_error>
#include <utility>

#include "app/cli/report.hpp"
#include "app/user_folders.hpp"
#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::app {

RecentFiles::RecentFiles(std::filesystem::path store) : store_(std::move(store)) { read(); }

void RecentFiles::add(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
    if (error) return;
    if (!whole.has_filename() || whole.filename() == "level.dat") whole = whole.parent_path();
    read();  // Another window may have added to it.
    std::erase(paths_, whole);
    paths_.insert(paths_.begin(), whole);
    paths_.resize(std::min(paths_.size(), kMost));
    write();
}

void RecentFiles::clear() {
    paths_.clear();
    write();
}

void RecentFiles::read() {
    constexpr std::uint64_t kMostBytes = 1 << 16;
    Json stored;
    try {
        stored = Json::parse(as_text(read_file(store_, kMostBytes)), nullptr, false);
    } catch (const Error&) {
        return;
    }
    if (!stored.is_array()) return;
    paths_.clear();
    for (const Json& path : stored) {
        if (path.is_string() && paths_.size() < kMost) paths_.emplace_back(path.get<std::string>());
    }
}

void RecentFiles::write() const {
    if (store_.empty()) return;
    Json stored = Json::array();
    for (const std::filesystem::path& path : paths_) stored.push_back(path.string());
    try {
        make_folder(store_.parent_path());
        write_file(store_, as_bytes(to_text(stored)));
    } catch (const Error&) {
        return;
    }
}

std::filesystem::path recent_files_path() {
    return config_folder().is_absolute() ? config_folder() / "recent.json" : "";
}

}  // namespace voxatlas::app
