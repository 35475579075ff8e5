#include <fmt/format.h>

#include <string>
#include <utility>

#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/v2_animations.hpp"
#include "voxatlas/sprites/detail/v2_index.hpp"
#include "voxatlas/sprites/detail/versions.hpp"

namespace voxatlas::detail {
namespace {

class V2Reader final : public VersionReader {
public:
    V2Reader(File file, const Warn& warn)
        : file_(std::move(file)),
          state_(read_v2_header(file_, warn).state),
          index_(file_, state_),
          animations_(file_, state_, index_) {}

    [[nodiscard]] int version() const override { return 2; }
    [[nodiscard]] std::size_t size() const override { return index_.size(); }

    [[nodiscard]] FrameInfo info(std::size_t index) const override {
        FrameInfo found = index_.entry(index).info;
        found.pivot = animations_.pivot(index);
        return found;
    }

    [[nodiscard]] Image decode(std::size_t index) const override {
        const std::string label = entry_label(file_.path(), index);
        return decode_picture(read_v2_picture(file_, index_.picture(index), label), label);
    }

    [[nodiscard]] std::uint64_t picture_id(std::size_t index) const override {
        // With the size in it, so that no file can make a cache hand out pixels of another size than info().
        constexpr std::uint64_t kSide = limits::kImageSide;
        static_assert(limits::kLibraryBytes - 1 <= UINT64_MAX / (kSide * kSide));
        const V2Picture picture = index_.picture(index);
        if (picture.length == 0) return 0;
        return (picture.position * kSide + (picture.width - 1)) * kSide + (picture.height - 1);
    }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const override {
        return index_.find(name);
    }

    [[nodiscard]] std::size_t animation_count() const override { return animations_.size(); }
    [[nodiscard]] SpriteAnimation animation(std::size_t number) const override {
        return animations_.animation(number);
    }
    [[nodiscard]] std::optional<std::size_t> find_animation(std::string_view name) const override {
        return animations_.find(name);
    }

    [[nodiscard]] StoredPicture stored(std::size_t index) const override {
        return read_v2_picture(file_, index_.picture(index), entry_label(file_.path(), index));
    }

    void verify(std::size_t index) const override {
        static_cast<void>(info(index));
        const V2Picture picture = index_.picture(index);
        if (picture.length != 0 && checksum_of_pixels(decode(index)) != picture.pixel_checksum)
            throw Error(fmt::format("{}: its pixels fail their checksum", entry_label(file_.path(), index)));
    }

private:
    File file_;
    V2State state_;
    V2Index index_;
    V2AnimationBlock animations_;
};

}  // namespace

std::unique_ptr<VersionReader> open_v2_reader(File file, const Warn& warn) {
    return std::make_unique<V2Reader>(std::move(file), warn);
}

}  // namespace voxatlas::detail
