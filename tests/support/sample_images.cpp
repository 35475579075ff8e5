#include <zlib.h>

#include "support/byte_writer.hpp"
#include "support/images.hpp"
#include "support/sample_files.hpp"
#include "voxatlas/codec/image_file.hpp"

namespace voxatlas::test {
namespace {

// 2 x 2 pixels. The rows are stored without compression, so that a change to them still unpacks.
Bytes sample_png(int depth, int colour_type, bool interlaced) {
    constexpr int kPaletted = 3, kRowBytes = 40;
    ByteWriter png;
    const auto chunk = [&](std::string_view type, const Bytes& body) {
        const Bytes covered = ByteWriter().text(type).raw(body).bytes();
        const auto checksum = static_cast<std::int64_t>(crc32_z(0, covered.data(), covered.size()));
        png.big(4, {std::ssize(body)}).raw(covered).big(4, {checksum});
    };
    png.text("\x89PNG\r\n\x1A\n");
    chunk("IHDR", ByteWriter().big(4, {2, 2}).big(1, {depth, colour_type, 0, 0, interlaced ? 1 : 0}).bytes());
    if (colour_type == kPaletted) chunk("PLTE", Bytes(6, 90));
    chunk("tRNS", Bytes(colour_type == 2 ? 6 : 2));
    chunk("IDAT", ByteWriter()
                      .big(1, {0x78, 1, 1})
                      .little(2, {kRowBytes, ~kRowBytes})
                      .raw(Bytes(kRowBytes))
                      .big(2, {kRowBytes, 1})
                      .bytes());
    chunk("IEND", {});
    return png.bytes();
}

// 16 x 16 pixels of grey, with colour at half the size.
Bytes sample_jpeg(bool progressive) {
    ByteWriter jpeg;
    const auto segment = [&](int marker, const Bytes& body) {
        jpeg.big(1, {0xFF, marker}).big(2, {std::ssize(body) + 2}).raw(body);
    };
    jpeg.big(2, {0xFFD8});
    segment(0xDB, ByteWriter().big(1, {0}).raw(Bytes(64, 8)).bytes());
    segment(progressive ? 0xC2 : 0xC0, {8, 0, 16, 0, 16, 3, 1, 0x22, 0, 2, 0x11, 0, 3, 0x11, 0});
    for (const int table : {0x00, 0x10})
        segment(0xC4, ByteWriter().big(1, {table, 0, 3}).raw(Bytes(14)).big(1, {0, 1, 5}).bytes());
    segment(0xDD, {0, 9});
    segment(0xDA, {3, 1, 0, 2, 0, 3, 0, 0, static_cast<std::uint8_t>(progressive ? 0 : 63), 0});
    jpeg.raw(Bytes(progressive ? 2 : 3));
    if (progressive) {
        for (const std::uint8_t bits : {0x01, 0x10}) {
            segment(0xDA, {1, 1, 0, 1, 63, bits});
            jpeg.big(1, {0});
        }
    }
    return jpeg.big(2, {0xFFD9}).bytes();
}

// 4 x 2 pixels. `extra` is the palette, or the channels' masks.
Bytes sample_bmp(int depth, const Bytes& extra) {
    return ByteWriter()
        .text("BM")
        .little(4, {0, 0, 54 + std::ssize(extra), 40, 4, 2})
        .little(2, {1, depth})
        .little(4, {depth == 16 ? 3 : 0, 0, 0, 0, 0, 0})
        .raw(extra)
        .raw(Bytes(std::size_t{1} * depth, 1))
        .bytes();
}

// 2 x 2 pixels.
Bytes sample_tga(int kind, int map_entries, int depth, const Bytes& body) {
    return ByteWriter()
        .little(1, {0, map_entries > 0 ? 1 : 0, kind})
        .little(2, {0, map_entries})
        .little(1, {map_entries > 0 ? 24 : 0})
        .little(2, {0, 0, 2, 2})
        .little(1, {depth, 0})
        .raw(body)
        .bytes();
}

}  // namespace

std::vector<Bytes> image_samples() {
    return {encode_png(gradient_image(5, 4)),
            sample_png(2, 3, false),
            sample_png(16, 2, true),
            sample_png(4, 0, true),
            sample_jpeg(false),
            sample_jpeg(true),
            sample_bmp(24, {}),
            sample_bmp(8, Bytes(8, 90)),
            sample_bmp(16, ByteWriter().little(4, {0xF800, 0x7E0, 0x1F}).bytes()),
            sample_tga(2, 0, 24, Bytes(12, 90)),
            sample_tga(1, 2, 8, Bytes(10, 1)),
            sample_tga(10, 0, 16, {0x82, 1, 2, 0, 3, 4})};
}

}  // namespace voxatlas::test
