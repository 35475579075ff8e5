#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/v1_layout.hpp"
#include "voxatlas/sprites/detail/versions.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::uint32_t kPngHeaderBytes = 33;  // The signature and the IHDR chunk.

std::pair<int, int> png_size(ByteSpan png, std::string_view label) {
    ByteReader in(png, label);
    if (image_format(png) != ImageFormat::png) in.fail("is not a PNG image");
    in.bytes(12, "PNG signature");
    const ByteSpan chunk = in.bytes(17, "PNG header");
    if (!as_text(chunk).starts_with("IHDR") ||
        crc32_z(0, chunk.data(), chunk.size()) != in.big<std::uint32_t>("CRC"))
        in.fail("its PNG header is damaged");

    ByteReader fields(chunk.subspan(4), label);
    const auto width = fields.big<std::int32_t>("width");
    const auto height = fields.big<std::int32_t>("height");
    if (std::min(width, height) < 1 || std::max(width, height) > limits::kImageSide)
        in.fail(fmt::format("is {}x{}, and a side must be from 1 to {}", width, height, limits::kImageSide));
    return {width, height};
}

class V1Reader final : public VersionReader {
public:
    explicit V1Reader(File file) : file_(std::move(file)), entries_(read_v1_entries(file_)) {}

    [[nodiscard]] int version() const override { return 1; }
    [[nodiscard]] std::size_t size() const override { return entries_.size(); }

    [[nodiscard]] FrameInfo info(std::size_t index) const override {
        const V1Entry& entry = entry_at(index);
        FrameInfo info;
        info.x = entry.x;
        info.y = entry.y;
        if (entry.length == 0) return info;
        const Bytes header = read_bytes(file_, entry.position, std::min(entry.length, kPngHeaderBytes));
        std::tie(info.width, info.height) = png_size(header, entry_label(file_.path(), index));
        return info;
    }

    [[nodiscard]] Image decode(std::size_t index) const override {
        return decode_picture(stored(index), entry_label(file_.path(), index));
    }

    [[nodiscard]] std::uint64_t picture_id(std::size_t index) const override {
        const V1Entry& entry = entry_at(index);
        return entry.length == 0 ? 0 : entry.position;
    }

    // Every name is empty.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const override {
        if (!name.empty() || entries_.empty()) return std::nullopt;
        return 0;
    }

    [[nodiscard]] std::size_t animation_count() const override { return 0; }
    [[nodiscard]] SpriteAnimation animation(std::size_t /*number*/) const override {
        fail_in_version_1(file_.path(), "animations");
    }
    [[nodiscard]] std::optional<std::size_t> find_animation(std::string_view /*name*/) const override {
        return std::nullopt;
    }

    [[nodiscard]] StoredPicture stored(std::size_t index) const override {
        const V1Entry& entry = entry_at(index);
        if (entry.length == 0) return {};
        Bytes png = read_bytes(file_, entry.position, entry.length);
        const auto [width, height] = png_size(png, entry_label(file_.path(), index));
        return {Encoding::png, width, height, std::move(png)};
    }

    void verify(std::size_t index) const override { static_cast<void>(decode(index)); }

private:
    [[nodiscard]] const V1Entry& entry_at(std::size_t index) const {
        require_entry(file_.path(), index, entries_.size());
        return entries_[index];
    }

    File file_;
    std::vector<V1Entry> entries_;
};

}  // namespace

std::unique_ptr<VersionReader> open_v1_reader(File file) {
    return std::make_unique<V1Reader>(std::move(file));
}

}  // namespace voxatlas::detail
