#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

namespace voxatlas::app {

/// The worlds and packs that were opened last, newest first. It is a convenience, so a list that is damaged
/// counts as empty, and one that cannot be written is no error.
class RecentFiles {
public:
    static constexpr std::size_t kMost = 10;

    /// `store` is a JSON list of paths. Empty: the list lasts only as long as this object.
    explicit RecentFiles(std::filesystem::path store);

    void add(const std::filesystem::path& path);
    void clear();
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }

private:
    void read();
    void write() const;

    std::filesystem::path store_;
    std::vector<std::filesystem::path> paths_;
};

/// recent.json, beside the settings. Empty if the user has no home.
[[nodiscard]] std::filesystem::path recent_files_path();

}  // namespace voxatlas::app
