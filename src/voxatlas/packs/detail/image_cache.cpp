#include "voxatlas/packs/detail/image_cache.hpp"

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/parallel.hpp"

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

    parallel_for(distinct.size(), 0, [&](std::size_t index, int /*worker*/) {
        const FileTree::Entry& file = *distinct[index];
        Decoded& decoded = by_path_.at(file.path);
        if (decoded.stamp == file.stamp) return;
        decoded.stamp = file.stamp;
        decoded.failure.clear();
        try {
            decoded.image = decode_image(tree.read(file, limits::kImageBytes), file.full_name);
        } catch (const Error& error) {
            decoded.failure = error.what();
        }
    });
    for (const FileTree::Entry* file : distinct) {
        if (const std::string& failure = by_path_.at(file->path).failure; !failure.empty())
            problems.push_back(unreadable(*file, failure));
    }
}

const Image* ImageCache::find(const FileTree::Entry& file) const {
    const auto found = by_path_.find(file.path);
    return found != by_path_.end() && found->second.image ? &*found->second.image : nullptr;
}

Problem unreadable(const FileTree::Entry& file, std::string_view error) {
    if (error.starts_with(file.full_name + ": ")) error.remove_prefix(file.full_name.size() + 2);
    return {file.full_name, std::string(error), true};
}

}  // namespace voxatlas::detail
