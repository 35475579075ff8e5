#include "voxatlas/sprites/detail/frame_readers.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "voxatlas/codec/animated_image.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

Image decode_input(const InputFile& file) {
    return decode_image(file.read(limits::kImageBytes), file.path.string());
}

/// An image that several frames are cut from.
class SharedPage {
public:
    explicit SharedPage(InputFile file) : file_(std::move(file)) {}

    [[nodiscard]] const InputFile& file() const { return file_; }
    void add_user() { ++users_; }

    std::shared_ptr<const Image> use() {
        const std::scoped_lock lock(mutex_);
        if (!image_) image_ = std::make_shared<const Image>(decode_input(file_));
        return ++uses_ % users_ == 0 ? std::exchange(image_, nullptr) : image_;
    }

private:
    InputFile file_;
    std::size_t users_ = 0;
    std::mutex mutex_;
    std::size_t uses_ = 0;
    std::shared_ptr<const Image> image_;
};

/// Each frame of an animated image is drawn over the one before, so they are decoded in order.
class SharedAnimation {
public:
    SharedAnimation(InputFile file, std::size_t count)
        : file_(std::move(file)), name_(file_.path.string()), count_(count) {}

    Frame take(std::size_t number) {
        const std::scoped_lock lock(mutex_);
        if (!waiting_.contains(number) && (!decoder_ || number < decoded_)) restart();
        while (!waiting_.contains(number)) {
            waiting_[decoded_] = trim_frame(decoder_->next_frame());
            ++decoded_;
        }
        if (decoded_ == count_) {
            decoder_.reset();
            bytes_ = Bytes();
        }
        return std::move(waiting_.extract(number).mapped());
    }

private:
    void restart() {
        decoder_.reset();
        bytes_ = file_.read(limits::kImageBytes);
        std::unique_ptr<AnimatedImage> opened = AnimatedImage::open(bytes_, name_);
        if (!opened || opened->durations_ms().size() != count_)
            throw Error(fmt::format("{}: changed while it was being read; try again", name_));
        decoder_ = std::move(opened);
        decoded_ = 0;
    }

    InputFile file_;
    std::string name_;
    std::size_t count_;
    std::mutex mutex_;
    Bytes bytes_;
    std::unique_ptr<AnimatedImage> decoder_;
    std::size_t decoded_ = 0;
    std::map<std::size_t, Frame> waiting_;  // Decoded on the way to a later one.
};

Frame cut_grid_cell(SharedPage& page, glm::ivec2 grid, glm::ivec2 cell) {
    const std::shared_ptr<const Image> image = page.use();
    if (image->width % grid.x != 0 || image->height % grid.y != 0) {
        throw Error(fmt::format("{}: is {}x{} pixels, which do not divide into {} columns and {} rows",
                                page.file().path.string(), image->width, image->height, grid.x, grid.y));
    }
    const glm::ivec2 size(image->width / grid.x, image->height / grid.y);
    return trim_frame(crop(*image, {cell.x * size.x, cell.y * size.y, size.x, size.y}));
}

Image turned_anticlockwise(const Image& image) {
    Image turned(image.height, image.width);
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x) turned.at(x, y) = image.at(image.width - 1 - y, x);
    }
    return turned;
}

Frame cut_sheet_frame(SharedPage& page, const SheetFrame& wanted, const std::string& json) {
    const std::shared_ptr<const Image> image = page.use();
    const Rect area = wanted.area;
    if (area.x + area.width > image->width || area.y + area.height > image->height) {
        throw Error(fmt::format("{}: frame {}: its {}x{} rectangle at {}, {} lies outside {}, which is {}x{}",
                                json, quoted_name(wanted.key), area.width, area.height, area.x, area.y,
                                page.file().path.filename().string(), image->width, image->height));
    }
    const Image stored = crop(*image, area);
    Frame frame = wanted.rotated ? trim_frame(turned_anticlockwise(stored)) : trim_frame(stored);
    if (!frame.info.empty()) {
        frame.info.x += wanted.offset.x;
        frame.info.y += wanted.offset.y;
    }
    frame.info.frame_width = wanted.whole_size.x;
    frame.info.frame_height = wanted.whole_size.y;
    frame.info.pivot = wanted.pivot;
    return frame;
}

}  // namespace

FrameReader still_frame_reader(const InputFile& file) {
    return [file] { return trim_frame(decode_input(file)); };
}

std::vector<FrameReader> animated_frame_readers(const InputFile& file, std::size_t count) {
    const auto animation = std::make_shared<SharedAnimation>(file, count);
    std::vector<FrameReader> readers(count);
    for (std::size_t number = 0; number < count; ++number)
        readers[number] = [animation, number] { return animation->take(number); };
    return readers;
}

std::vector<FrameReader> grid_frame_readers(const InputFile& file, glm::ivec2 grid) {
    require_entry_count(file.path, std::uint64_t{1} * grid.x * grid.y);
    const auto page = std::make_shared<SharedPage>(file);
    std::vector<FrameReader> readers;
    for (int number = 0; number < grid.x * grid.y; ++number) {
        page->add_user();
        const glm::ivec2 cell(number % grid.x, number / grid.x);
        readers.emplace_back([page, grid, cell] { return cut_grid_cell(*page, grid, cell); });
    }
    return readers;
}

std::vector<FrameReader> sheet_frame_readers(std::span<const InputFile> pages,
                                             std::span<const SheetFrame> frames, const std::string& json) {
    std::vector<std::shared_ptr<SharedPage>> shared;
    for (const InputFile& page : pages) shared.push_back(std::make_shared<SharedPage>(page));
    std::vector<FrameReader> readers;
    for (const SheetFrame& frame : frames) {
        const std::shared_ptr<SharedPage>& page = shared[frame.page];
        page->add_user();
        readers.emplace_back([page, frame, json] { return cut_sheet_frame(*page, frame, json); });
    }
    return readers;
}

}  // namespace voxatlas::detail
