#include "voxatlas/packs/detail/library_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/frame_files.hpp"

namespace voxatlas::detail {
namespace {

class LibraryTree final : public FileTree {
public:
    explicit LibraryTree(const std::filesystem::path& path)
        : library_(LibraryReader::open(path)), common_(common_frame(*library_)) {
        const std::uint64_t stamp = change_stamp(path);
        const std::vector<std::string> names = file_names_of(*library_);
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (!library_->info(index).empty())
                entries_.push_back(
                    {names[index] + ".png", path.string() + '/' + names[index], stamp, 0, index});
        }
    }

    [[nodiscard]] Bytes read(const Entry& entry, std::uint64_t /*limit*/) const override {
        const FrameInfo info = library_->info(entry.handle);
        const Rect area = info.frame_width > 0 ? Rect{0, 0, info.frame_width, info.frame_height} : common_;
        if (std::max(area.width, area.height) > limits::kImageSide)
            throw Error(fmt::format("{}: its frame is too large for a tile", entry.full_name));
        return encode_png(restore_frame({info, library_->decode(entry.handle)}, area));
    }

private:
    std::unique_ptr<LibraryReader> library_;
    Rect common_;
};

}  // namespace

std::unique_ptr<FileTree> open_library_as_tree(const std::filesystem::path& path) {
    return std::make_unique<LibraryTree>(path);
}

}  // namespace voxatlas::detail
