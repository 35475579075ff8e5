#include "voxatlas/sprites/detail/v2_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kRecordsPerPage = 256;

bool fits_before(const V2Picture& picture, std::uint64_t end) {
    if (picture.length == 0) return picture.width == 0 && picture.height == 0;
    return picture.width > 0 && picture.height > 0 && picture.position >= kV2HeaderBytes &&
           picture.position <= end && picture.length <= end - picture.position;
}

Bytes record_fields(const V2Entry& entry, std::size_t name_offset) {
    const auto& [info, picture] = entry;
    Bytes out;
    out.reserve(kV2RecordBytes);
    append_little(out, picture.position);
    append_little(out, picture.length);
    append_little(out, static_cast<std::uint16_t>(picture.encoding));
    append_little(out, static_cast<std::uint16_t>(info.name.size()));
    append_little(out, static_cast<std::uint32_t>(name_offset));
    append_little(out, short_checksum(as_bytes(info.name)));
    append_little<std::int32_t>(out, info.x);
    append_little<std::int32_t>(out, info.y);
    for (const int side : {picture.width, picture.height, info.frame_width, info.frame_height})
        append_little(out, static_cast<std::uint16_t>(side));
    append_little(out, picture.stored_checksum);
    append_little(out, picture.pixel_checksum);
    return out;
}

}  // namespace

struct V2Index::Record {
    V2Entry entry;  // Without its name.
    std::uint16_t name_length = 0;
    std::uint32_t name_offset = 0;
    std::uint32_t name_checksum = 0;
};

V2Index::V2Index(const File& file, const V2State& state)
    : file_(&file), state_(state), pages_((state.count + kRecordsPerPage - 1) / kRecordsPerPage) {}

V2Entry V2Index::entry(std::size_t index) const {
    Record found = record(index);
    const Bytes name = read_bytes(*file_, state_.names_position() + found.name_offset, found.name_length);
    if (short_checksum(name) != found.name_checksum)
        throw Error(fmt::format("{}: its name is damaged", entry_label(file_->path(), index)));
    found.entry.info.name = as_text(name);
    return std::move(found.entry);
}

V2Picture V2Index::picture(std::size_t index) const { return record(index).entry.picture; }

std::optional<std::size_t> V2Index::find(std::string_view name) const {
    return names_.find(
        name, size(), [&](std::size_t index) { return record(index).name_checksum; },
        [&](std::size_t index) { return entry(index).info.name; });
}

std::optional<std::uint64_t> V2Index::names_length() const {
    if (size() == 0) return 0;
    try {
        const Record last = record(size() - 1);
        return std::uint64_t{last.name_offset} + last.name_length;
    } catch (const Error&) {
        return std::nullopt;
    }
}

ByteSpan V2Index::record_bytes(std::size_t index) const {
    require_entry(file_->path(), index, size());
    const std::size_t first = index - index % kRecordsPerPage;
    const std::scoped_lock lock(mutex_);
    Bytes& page = pages_[index / kRecordsPerPage];
    if (page.empty()) {
        page = read_bytes(*file_, state_.record_position(first),
                          std::min(kRecordsPerPage, size() - first) * kV2RecordBytes);
    }
    return ByteSpan(page).subspan((index - first) * kV2RecordBytes, kV2RecordBytes);
}

V2Index::Record V2Index::record(std::size_t index) const {
    const auto failure = [&](std::string_view cause) {
        return Error(fmt::format("{}: {}", entry_label(file_->path(), index), cause));
    };
    const ByteSpan bytes = record_bytes(index);
    ByteReader in(bytes, file_->name());
    Record record;
    auto& [info, picture] = record.entry;
    picture.position = in.little<std::uint64_t>("picture position");
    picture.length = in.little<std::uint32_t>("picture length");
    const auto encoding = in.little<std::uint16_t>("encoding");
    record.name_length = in.little<std::uint16_t>("name length");
    record.name_offset = in.little<std::uint32_t>("name offset");
    record.name_checksum = in.little<std::uint32_t>("name checksum");
    info.x = in.little<std::int32_t>("x");
    info.y = in.little<std::int32_t>("y");
    info.width = picture.width = in.little<std::uint16_t>("width");
    info.height = picture.height = in.little<std::uint16_t>("height");
    info.frame_width = in.little<std::uint16_t>("frame width");
    info.frame_height = in.little<std::uint16_t>("frame height");
    picture.stored_checksum = in.little<std::uint64_t>("stored checksum");
    picture.pixel_checksum = in.little<std::uint64_t>("pixel checksum");

    const std::uint64_t expected = checksum(bytes.first(in.offset()), state_.record_position(index));
    if (in.little<std::uint64_t>("record checksum") != expected) throw failure("its index record is damaged");
    if (encoding > static_cast<int>(kLastEncoding))
        throw failure(fmt::format("has the unknown encoding {}; use a newer voxatlas", encoding));
    picture.encoding = static_cast<Encoding>(encoding);
    if (std::max({info.width, info.height, info.frame_width, info.frame_height}) > limits::kImageSide)
        throw failure(fmt::format("has a side longer than the limit of {}", limits::kImageSide));
    if (!fits_before(picture, state_.index_position))
        throw failure("its picture has an impossible size or position");
    if (record.name_length > limits::kFrameNameBytes ||
        std::uint64_t{record.name_offset} + record.name_length > state_.name_bytes)
        throw failure("its name has an impossible length or position");
    return record;
}

std::uint64_t checksum_of_pixels(const Image& image) { return checksum(image.bytes(), image.width); }

Bytes v2_index_bytes(std::uint64_t position, std::span<const V2Entry> entries) {
    Bytes records;
    Bytes names;
    records.reserve(entries.size() * kV2RecordBytes);
    for (const V2Entry& entry : entries) {
        Bytes record = record_fields(entry, names.size());
        append_little(record, checksum(record, position + records.size()));
        append_bytes(records, record);
        append_bytes(names, as_bytes(entry.info.name));
    }
    append_bytes(records, names);
    return records;
}

StoredPicture read_v2_picture(const File& file, const V2Picture& picture, std::string_view label) {
    if (picture.length == 0) return {};
    Bytes bytes = read_bytes(file, picture.position, picture.length);
    if (checksum(bytes) != picture.stored_checksum)
        throw Error(fmt::format("{}: its picture is damaged and fails its checksum", label));
    return {picture.encoding, picture.width, picture.height, std::move(bytes)};
}

}  // namespace voxatlas::detail
