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
    /// What is known of an image without its pixels.
    struct Summary {
        int width = 0;
        int height = 0;
        bool has_holes = false;
    };

    /// Without `keeps_pixels`, it holds only summaries.
    explicit ImageCache(bool keeps_pixels) : keeps_pixels_(keeps_pixels) {}

    /// Decodes those of `files` that are new or changed, on every core, and forgets all others.
    /// One that cannot be decoded becomes a problem, and keeps the picture that it last had.
    void refresh(const FileTree& tree, std::span<const FileTree::Entry* const> files,
                 std::vector<Problem>& problems);

    /// Null if the file has never been readable.
    [[nodiscard]] const Summary* summary_of(const FileTree::Entry& file) const;
    /// Also null if pixels are not kept.
    [[nodiscard]] const Image* find(const FileTree::Entry& file) const;

private:
    struct Decoded {
        std::optional<std::uint64_t> stamp;
        std::optional<Summary> summary;
        std::optional<Image> image;
        std::string failure;
    };

    bool keeps_pixels_;
    std::map<std::string, Decoded> by_path_;
};

/// The pixels that are visibly short of opaque.
[[nodiscard]] std::int64_t count_holes(const Image& image);

/// @throws Error if the file cannot be read, or is no sound image.
[[nodiscard]] Image decode_entry(const FileTree& tree, const FileTree::Entry& file);

/// Turns an error's message, which starts with the file's name, into a Problem.
[[nodiscard]] Problem unreadable(const FileTree::Entry& file, std::string_view error);

}  // namespace voxatlas::detail
