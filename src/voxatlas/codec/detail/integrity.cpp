#include "voxatlas/codec/detail/integrity.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <bitset>
#include <climits>
#include <cstdlib>
#include <numeric>
#include <string_view>

#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

void check_size(const ByteReader& in, std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) in.fail(fmt::format("the image is {}x{} pixels", width, height));
    if (width > limits::kImageSide || height > limits::kImageSide) {
        in.fail(fmt::format("the image is {}x{} pixels, and the limit is {} a side", width, height,
                            limits::kImageSide));
    }
}

// Returns the least that its pixels unpack to.
std::uint64_t check_png_header(ByteReader& body) {
    const std::int64_t width = body.big<std::uint32_t>("width"), height = body.big<std::uint32_t>("height");
    check_size(body, width, height);
    const int depth = body.byte("PNG depth"), colour_type = body.byte("PNG colour type");
    const int channels = colour_type == 3 ? 1 : 1 + (colour_type & 2) + (colour_type >> 2 & 1);
    const std::int64_t bytes = width * height * channels * depth / 8;
    if (bytes + height > INT_MAX)
        body.fail(fmt::format("is too large at {} bits a channel; save it with 8", depth));
    return bytes;
}

// stb_image reports these through a buffer that all threads share, and misreads Apple's CgBI.
bool is_unknown_critical_chunk(std::string_view type) {
    return (type[0] & 0x20) == 0 && type != "IHDR" && type != "PLTE" && type != "IDAT" && type != "IEND";
}

void check_png(ByteReader& in) {
    constexpr std::uint64_t kDeflateExpansion = 1032;
    std::uint64_t pixel_bytes = 0, packed_bytes = 0;
    in.bytes(8, "PNG signature");
    for (std::string_view type; type != "IEND";) {
        const auto length = in.big<std::uint32_t>("PNG chunk length");
        const ByteSpan chunk = ByteReader(in).bytes(std::uint64_t{length} + 4, "PNG chunk");
        type = in.text(4, "PNG chunk type");
        ByteReader body = in.section(length, "PNG chunk");
        if (in.big<std::uint32_t>("PNG checksum") != crc32_z(0, chunk.data(), chunk.size())) {
            in.fail("damaged: a PNG chunk does not match its checksum");
        }
        if (is_unknown_critical_chunk(type)) in.fail("is no standard PNG; save it again");
        if (type == "IHDR") pixel_bytes = check_png_header(body);
        if (type == "IDAT") packed_bytes += length;
    }
    if (pixel_bytes > packed_bytes * kDeflateExpansion)
        in.fail("damaged: it has too little data for its size");
}

// stb_image trusts a JPEG's tables, and reads memory that it never filled for whatever the file leaves out.
class JpegCheck {
public:
    void run(ByteReader& in) {
        constexpr int kEndOfImage = 0xD9;
        for (int marker = 0; marker != kEndOfImage;) {
            while (in.byte("JPEG data") != 0xFF) continue;
            do marker = in.byte("JPEG marker");
            while (marker == 0xFF);
            const bool has_body = marker > 1 && (marker < 0xD0 || marker > kEndOfImage);
            if (!has_body) continue;
            const auto length = in.big<std::uint16_t>("JPEG segment length");
            if (length < 2) in.fail("damaged: a JPEG segment has no length");
            ByteReader body = in.section(length - 2, "JPEG segment");
            if (marker >= 0xC0 && marker <= 0xC2) frame(body, marker == 0xC2);
            if (marker == 0xC4) huffman_tables(body);
            if (marker == 0xDA) scan(body);
        }
        // An 8x8 block takes a bit or more, and sampling leaves out at most three in four.
        if (unscanned_.any() || pixels_ > in.offset() * 8 * 64 * 4)
            in.fail("damaged: it has too little data for its size");
    }

private:
    static constexpr int kAcTable = 0x10;

    void frame(ByteReader& body, bool progressive) {
        progressive_ = progressive;
        body.byte("JPEG precision");
        const auto height = body.big<std::uint16_t>("height"), width = body.big<std::uint16_t>("width");
        check_size(body, width, height);
        pixels_ = std::max(pixels_, std::uint64_t{width} * height);
        const ByteSpan components =
            body.bytes(3 * std::size_t{body.byte("JPEG component count")}, "JPEG components");
        for (std::size_t i = 0; i < components.size(); i += 3) unscanned_.set(components[i]);
        // It reads past a component whose sampling does not divide the finest one's.
        for (const int shift : {0, 4}) {
            int finest = 0;
            for (std::size_t i = 1; i < components.size(); i += 3)
                finest = std::max(finest, components[i] >> shift & 15);
            for (std::size_t i = 1; i < components.size(); i += 3) {
                const int sampling = components[i] >> shift & 15;
                if (sampling == 0 || finest % sampling != 0)
                    body.fail("has JPEG sampling that cannot be read; save it again");
            }
        }
    }

    void huffman_tables(ByteReader& body) {
        while (!body.at_end()) {
            tables_.set(body.byte("JPEG table number"));
            const ByteSpan counts = body.bytes(16, "JPEG table");
            const int codes = std::accumulate(counts.begin(), counts.end(), 0);
            if (codes > 256) body.fail("damaged: a JPEG table has more than 256 codes");
            body.bytes(codes, "JPEG table");
        }
    }

    void scan(ByteReader& body) {
        const ByteSpan components =
            body.bytes(2 * std::size_t{body.byte("JPEG component count")}, "JPEG components");
        const ByteSpan range = body.bytes(3, "JPEG scan");
        const bool starts_blocks = !progressive_ || (range[0] == 0 && range[2] >> 4 == 0);
        const bool has_detail = !progressive_ || range[0] != 0;
        for (std::size_t i = 0; i < components.size(); i += 2) {
            if ((starts_blocks && !tables_[components[i + 1] >> 4]) ||
                (has_detail && !tables_[kAcTable | (components[i + 1] & 15)]))
                body.fail("uses a JPEG table that it does not hold; save it again");
            if (starts_blocks) unscanned_.reset(components[i]);
        }
    }

    bool progressive_ = false;
    std::uint64_t pixels_ = 0;
    std::bitset<256> tables_;
    std::bitset<256> unscanned_;  // By component id.
};

void check_bmp(ByteReader& in) {
    ByteReader header = in;
    header.bytes(10, "BMP header");
    const auto pixels_start = header.little<std::uint32_t>("BMP pixel offset");
    const std::uint64_t header_size = header.little<std::uint32_t>("BMP header size");
    const bool short_fields = header_size == 12;
    const auto side = [&]() -> std::int64_t {
        return short_fields ? header.little<std::uint16_t>("BMP size")
                            : header.little<std::int32_t>("BMP size");
    };
    const std::int64_t width = side(), height = std::abs(side());
    check_size(header, width, height);
    header.bytes(2, "BMP planes");
    const auto depth = header.little<std::uint16_t>("BMP depth");
    const auto compression = short_fields ? 0 : header.little<std::uint32_t>("BMP compression");
    if (compression != 0 && compression != 3) header.fail("is a compressed BMP; save it plain, or as a PNG");
    if (pixels_start < 14 + header_size || depth == 0) header.fail("damaged: its BMP header makes no sense");
    // stb_image leaves out the last four colours.
    if (short_fields && depth <= 8) header.fail("is an OS/2 BMP with a palette; save it as a PNG");
    in.bytes(pixels_start, "BMP header");
    in.require((width * depth + 31) / 32 * 4 * height, "pixel data");
}

void check_tga(ByteReader& in) {
    const int id_length = in.byte("TGA header");
    const bool mapped = in.byte("TGA header") != 0;
    const bool run_length_coded = (in.byte("TGA header") & 8) != 0;
    const int first_map_entry = in.little<std::uint16_t>("TGA header");
    const std::uint64_t map_entries = in.little<std::uint16_t>("TGA header");
    const int map_depth = in.byte("TGA header");
    in.bytes(4, "TGA header");
    const std::int64_t width = in.little<std::uint16_t>("width"), height = in.little<std::uint16_t>("height");
    check_size(in, width, height);
    const int pixel_bytes = (in.byte("TGA depth") + 7) / 8;
    // stb_image would take these for the usual kind.
    constexpr int kMirroredOrInterleaved = 0xD0;
    if ((in.byte("TGA header") & kMirroredOrInterleaved) != 0 || (mapped && first_map_entry != 0))
        in.fail("is a kind of TGA that cannot be read; save it as a PNG");
    in.bytes(id_length + (mapped ? map_entries * ((map_depth + 7) / 8) : 0), "TGA colour map");
    if (!run_length_coded) return in.require(width * height * pixel_bytes, "pixel data");
    for (std::int64_t left = width * height; left > 0;) {
        const int packet = in.byte("pixel data");
        const std::int64_t count = (packet & 127) + 1;
        in.bytes((packet >= 128 ? 1 : count) * pixel_bytes, "pixel data");
        left -= count;
    }
}

}  // namespace

void check_integrity(ImageFormat format, ByteReader in) {
    switch (format) {
        case ImageFormat::png: return check_png(in);
        case ImageFormat::jpeg: return JpegCheck().run(in);
        case ImageFormat::bmp: return check_bmp(in);
        case ImageFormat::tga: return check_tga(in);
    }
}

}  // namespace voxatlas::detail
