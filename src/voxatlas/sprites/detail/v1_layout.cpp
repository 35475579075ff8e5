#include "voxatlas/sprites/detail/v1_layout.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kV1HeaderBytes = 30;
constexpr std::size_t kV1EntryHeaderBytes = 12;
constexpr std::uint8_t kImageLibraryType = 1;

std::size_t read_v1_count(const File& file, std::uint64_t file_size) {
    const Bytes header = read_start(file, kV1HeaderBytes);
    const std::string name = file.path().string();
    ByteReader in(header, name);
    in.bytes(1 + kV1Signature.size(), "signature");
    if (const std::uint8_t type = in.byte("library type"); type != kImageLibraryType)
        in.fail(fmt::format("is a library of type {}, and only type 1, images, can be read", type));
    const auto count = in.little<std::int32_t>("entry count");
    if (count < 0 || kV1HeaderBytes + count * kV1EntryHeaderBytes > file_size)
        in.fail(fmt::format("truncated or damaged: an entry count of {} does not fit in {} bytes", count,
                            file_size));
    require_entry_count(file.path(), count);
    return count;
}

}  // namespace

std::vector<V1Entry> read_v1_entries(const File& file) {
    const std::uint64_t file_size = file.size();
    const std::string name = file.path().string();
    std::vector<V1Entry> entries(read_v1_count(file, file_size));
    std::uint64_t position = kV1HeaderBytes;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (file_size - position < kV1EntryHeaderBytes) {
            throw Error(fmt::format("{}: truncated: the file ends at byte {}",
                                    entry_label(file.path(), index), file_size));
        }
        std::array<std::uint8_t, kV1EntryHeaderBytes> header{};
        file.read(position, header);
        position += header.size();

        ByteReader in(header, name);
        V1Entry& entry = entries[index];
        entry.x = in.little<std::int32_t>("x");
        entry.y = in.little<std::int32_t>("y");
        const auto length = in.little<std::int32_t>("length");
        if (length < 0 || position + length > file_size) {
            throw Error(fmt::format("{}: truncated or damaged: its length is {} and {} bytes are left",
                                    entry_label(file.path(), index), length, file_size - position));
        }
        entry.length = length;
        entry.position = position;
        position += entry.length;
    }
    return entries;
}

Bytes v1_header_bytes(std::size_t count) {
    Bytes out;
    append_little<std::uint8_t>(out, 1);
    append_bytes(out, as_bytes(kV1Signature));
    append_little(out, kImageLibraryType);
    append_little(out, static_cast<std::int32_t>(count));
    return out;
}

Bytes v1_entry_bytes(const V1Entry& entry, ByteSpan png) {
    Bytes out;
    append_little(out, entry.x);
    append_little(out, entry.y);
    append_little(out, entry.length);
    append_bytes(out, png);
    return out;
}

}  // namespace voxatlas::detail
