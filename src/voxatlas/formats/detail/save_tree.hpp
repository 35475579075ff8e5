#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/detail/anvil_region.hpp"

namespace voxatlas::detail {

/// The files of a save, on the disk or in a zip, whose paths are like "map.zip/region/r.0.0.mca".
/// Unlike a FileTree, it lists only the folders that it is asked about. Safe on any thread.
class SaveTree {
public:
    struct Listing {
        std::set<std::string> files;
        std::set<std::string> folders;
    };

    [[nodiscard]] static std::shared_ptr<const SaveTree> on_disk();
    /// @throws Error if it is damaged or past the limits.
    [[nodiscard]] static std::shared_ptr<const SaveTree> in_zip(const std::filesystem::path& zip);

    virtual ~SaveTree() = default;

    /// Empty if there is no such folder.
    [[nodiscard]] virtual Listing list(const std::filesystem::path& folder) const = 0;
    /// Nothing if there is no such file.
    [[nodiscard]] virtual std::optional<FileStatus> status(const std::filesystem::path& file) const = 0;
    [[nodiscard]] virtual Bytes read(const std::filesystem::path& file, std::uint64_t limit) const = 0;
    /// It must not outlive the tree. @throws Error if its table of chunks cannot be read.
    [[nodiscard]] virtual Region open_region(const std::filesystem::path& file) const = 0;
    /// Whether an open region is all in memory.
    [[nodiscard]] virtual bool unpacks_regions() const = 0;
};

/// Absolute, with no "..", and no separator at its end.
[[nodiscard]] std::filesystem::path normal_path(const std::filesystem::path& path);

}  // namespace voxatlas::detail
