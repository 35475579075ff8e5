#include <zlib.h>

#include <algorithm>

#include "fuzz/targets.hpp"
#include "support/byte_writer.hpp"
#include "support/images.hpp"
#include "support/sample_files.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/stored_picture.hpp"
#include "voxatlas/sprites/frame_files.hpp"
#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas::test {
namespace {

// Of every PNG in `bytes`, as far as its chunks make sense.
void mend_png_checksums(Bytes& bytes) {
    const std::string_view text = as_text(bytes);
    for (auto at = text.find("\x89PNG"); at != std::string_view::npos; at = text.find("\x89PNG", at + 1)) {
        accepts([&] {
            ByteReader in(bytes, kFuzzed);
            in.bytes(at + 8, "signature");
            for (ByteSpan chunk; !as_text(chunk).starts_with("IEND"); in.bytes(4, "checksum")) {
                chunk = in.bytes(std::uint64_t{in.big<std::uint32_t>("length")} + 4, "chunk");
                put_little(bytes, in.offset(), 4, __builtin_bswap32(crc32_z(0, chunk.data(), chunk.size())));
            }
        });
    }
}

bool run_image(ByteSpan input, const std::filesystem::path& /*scratch*/) {
    Bytes bytes(input.begin(), input.end());
    mend_png_checksums(bytes);
    return accepts([&] { static_cast<void>(decode_image(bytes, kFuzzed)); });
}

// Of a version 2 library's slots, records, names and pictures. docs/sprite-formats.md has the offsets.
void mend_library_checksums(Bytes& bytes, std::uint64_t slot) {
    const auto part = [&](std::uint64_t offset, std::uint64_t size) {
        ByteReader in(bytes, kFuzzed);
        in.bytes(offset, "part");
        return in.bytes(size, "part");
    };
    const auto field = [&](std::uint64_t offset, int size) {
        std::uint64_t value = 0;
        for (int i = 0; i < size; ++i) value |= std::uint64_t{part(offset, size)[i]} << 8 * i;
        return value;
    };
    put_little(bytes, slot + 24, 8, detail::checksum(part(slot, 24), slot));
    const std::uint64_t index = field(slot + 8, 8), names = index + 64 * field(slot + 16, 4);
    for (std::uint64_t record = index; record < names; record += 64) {
        accepts([&] {
            put_little(bytes, record + 20, 4,
                       detail::checksum(part(names + field(record + 16, 4), field(record + 14, 2))));
            put_little(bytes, record + 40, 8, detail::checksum(part(field(record, 8), field(record + 8, 4))));
        });
        put_little(bytes, record + 56, 8, detail::checksum(part(record, 56), record));
    }
}

bool run_library(ByteSpan input, const std::filesystem::path& scratch) {
    Bytes bytes(input.begin(), input.end());
    mend_png_checksums(bytes);
    if (as_text(bytes).starts_with('\2')) {
        for (const int slot : {24, 56}) accepts([&] { mend_library_checksums(bytes, slot); });
    }
    write_file(scratch / "fuzzed.lib", bytes);
    return accepts([&] {
        const auto library = LibraryReader::open(scratch / "fuzzed.lib");
        static_cast<void>(file_names_of(*library));
        static_cast<void>(common_frame(*library));
        for (std::size_t index = 0; index < library->size(); ++index) {
            static_cast<void>(library->picture_id(index));
            static_cast<void>(library->decode(index));
        }
    });
}

std::vector<Bytes> library_seeds() {
    const std::filesystem::path frozen = VOXATLAS_TEST_FILES;
    return {read_file(frozen / "sprites_v1.lib"), read_file(frozen / "sprites_v2.lib")};
}

}  // namespace

std::vector<FuzzTarget> picture_targets() {
    return {{"image", run_image, image_samples}, {"library", run_library, library_seeds}};
}

}  // namespace voxatlas::test
