#include "voxatlas/packs/detail/image_cache.hpp"

#include <algorithm>
#include <utility>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/packs/detail/alpha_map.hpp"

namespace voxatlas::detail {

void ImageCache::refresh(const FileTree& tree, std::span<const FileTree::Entry* const> files,
                         std::vector<Problem>& problems) {
    std::map<std::string, Decoded> kept;
    std::vector<const FileTree::Entry*> distinct;
    for (const FileTree::Entry* file : files) {
        if (kept.contains(file->path)) continue;
        kept[file->path] = std::move(by_path_[file->path]);
        distinct.push_back(file);
    }
    by_path_ = std::move(kept);

    // With no pixels kept, the images being decoded are most of the memory.
    constexpr int kFewThreads = 3;
    const int threads = keeps_pixels_ ? 0 : std::min(thread_count(), kFewThreads);
    parallel_for(distinct.size(), threads, [&](std::size_t index, int /*worker*/) {
        const FileTree::Entry& file = *distinct[index];
        Decoded& decoded = by_path_.at(file.path);
        if (decoded.stamp == file.stamp) return;
        decoded.stamp = file.stamp;
        decoded.failure.clear();
        try {
            Image image = decode_entry(tree, file);
            decoded.summary = Summary{image.width, image.height, count_holes(image) > 0};
            if (keeps_pixels_) decoded.image = std::move(image);
        } catch (const Error& error) {
            decoded.failure = error.what();
        }
    });
    for (const FileTree::Entry* file : distinct) {
        if (const std::string& failure = by_path_.at(file->path).failure; !failure.empty())
            problems.push_back(unreadable(*file, failure));
    }
}

const ImageCache::Summary* ImageCache::summary_of(const FileTree::Entry& file) const {
    const auto found = by_path_.find(file.path);
    return found != by_path_.end() && found->second.summary ? &*found->second.summary : nullptr;
}

const Image* ImageCache::find(const FileTree::Entry& file) const {
    const auto found = by_path_.find(file.path);
    return found != by_path_.end() && found->second.image ? &*found->second.image : nullptr;
}

std::int64_t count_holes(const Image& image) {
    return std::ranges::count_if(image.pixels, [](Rgba texel) { return texel.a < kNearlyOpaque; });
}

Image decode_entry(const FileTree& tree, const FileTree::Entry& file) {
    return decode_image(tree.read(file, limits::kImageBytes), file.full_name);
}

Problem unreadable(const FileTree::Entry& file, std::string_view error) {
    if (error.starts_with(file.full_name + ": ")) error.remove_prefix(file.full_name.size() + 2);
    return {file.full_name, std::string(error), true};
}

}  // namespace voxatlas::detail
