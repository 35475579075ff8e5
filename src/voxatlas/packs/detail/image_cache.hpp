#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// The decoded images of one pack, kept from one load to the next.
class ImageCache {
public:
    /// Decodes those of `files` that are new or changed, on every core, and forgets all others.
    /// One that cannot be decoded becomes a problem, and keeps the picture that it last had.
    void refresh(const FileTree& tree, std::span<const FileTree::Entry* const> files,
                 std::vector<Problem>& problems);

    /// Null if the file has never been readable.
    [[nodiscard]] const Image* find(const FileTree::Entry& file) const;

private:
    struct Decoded {
        std::optional<std::uint64_t> stamp;
        std::optional<Image> image;
        std::string failure;
    };

    std::map<std::string, Decoded> by_path_;
};

/// Turns an error's message, which starts with the file's name, into a Problem.
[[nodiscard]] Problem unreadable(const FileTree::Entry& file, std::string_view error);

}  // namespace voxatlas::detail
