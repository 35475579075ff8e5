#include <zlib.h>

#include <algorithm>

#include "fuzz/targets.hpp"
#include "support/byte_writer.hpp"
#include "support/images.hpp"
#include "support/sample_animations.hpp"
#include "support/sample_files.hpp"
#include "voxatlas/codec/animated_image.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/stored_picture.hpp"
#include "voxatlas/sprites/frame_files.hpp"
#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/sprite_import.hpp"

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

bool run_animation(ByteSpan input, const std::filesystem::path& /*scratch*/) {
    Bytes bytes(input.begin(), input.end());
    mend_png_checksums(bytes);
    return accepts([&] {
        const auto film = AnimatedImage::open(bytes, kFuzzed);
        // A few sound bytes can state a gigabyte of canvas.
        if (!film || film->width() * film->height() > 1 << 18) return;
        for (std::size_t left = film->durations_ms().size(); left > 0; --left)
            static_cast<void>(film->next_frame());
    });
}

bool run_sheet(ByteSpan input, const std::filesystem::path& scratch) {
    const std::vector<std::filesystem::path> json{scratch / "fuzzed.json"};
    write_file(json[0], input);
    if (!exists(scratch / "page.png")) write_png(scratch / "page.png", gradient_image(16, 16));
    return accepts([&] {
        const auto writer = LibraryWriter::create(scratch / "fuzzed.lib", {.threads = 1});
        SpriteImport(json, {.threads = 1}).add_to(*writer);
    });
}

// Of a version 2 library's slots, records, names, pictures and animations. docs/sprite-formats.md has the
// offsets.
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

    const auto mend = [&](std::uint64_t at, int size) {
        put_little(bytes, at + size, 4, detail::checksum(part(at, size), at));
    };
    const std::uint64_t footer = names + field(slot + 20, 4) - 20;
    if (field(footer, 4) != 1) return;
    mend(footer, 16);
    const std::uint64_t block = footer + 20 - field(footer + 4, 4);
    for (std::uint64_t pivot = 0; pivot < field(footer + 8, 4); ++pivot) mend(block + 12 * pivot, 8);
    for (std::uint64_t record = footer - 28 * field(footer + 12, 4); record < footer; record += 28) {
        accepts([&] {
            const std::uint64_t length = field(record + 4, 4) + 8 * field(record + 8, 4);
            put_little(bytes, record + 20, 4, detail::checksum(part(block + field(record, 4), length)));
        });
        mend(record, 24);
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
        static_cast<void>(library->find("noise1"));
        static_cast<void>(library->find_animation("run"));
        for (std::size_t number = 0; number < library->animation_count(); ++number)
            static_cast<void>(library->info(library->animation(number).frame_at(1)));
    });
}

std::vector<Bytes> library_seeds() {
    const std::filesystem::path frozen = VOXATLAS_TEST_FILES;
    return {read_file(frozen / "sprites_v1.lib"), read_file(frozen / "sprites_v2.lib"),
            read_file(frozen / "sprites_v2_animated.lib")};
}

}  // namespace

std::vector<FuzzTarget> picture_targets() {
    return {{"image", run_image, image_samples},
            {"animation", run_animation, animation_samples},
            {"sheet", run_sheet, sheet_json_samples},
            {"library", run_library, library_seeds}};
}

}  // namespace voxatlas::test
