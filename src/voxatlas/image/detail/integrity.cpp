#include "voxatlas/image/detail/integrity.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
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

void check_png(ByteReader& in) {
    in.bytes(8, "PNG signature");
    for (std::string_view type; type != "IEND";) {
        const auto length = in.big<std::uint32_t>("PNG chunk length");
        const ByteSpan chunk = ByteReader(in).bytes(std::uint64_t{length} + 4, "PNG chunk");
        type = in.text(4, "PNG chunk type");
        ByteReader body = in.section(length, "PNG chunk");
        if (in.big<std::uint32_t>("PNG checksum") != crc32_z(0, chunk.data(), chunk.size())) {
            in.fail("damaged: a PNG chunk does not match its checksum");
        }
        if (type == "IHDR") {
            const auto width = body.big<std::uint32_t>("width");
            check_size(body, width, body.big<std::uint32_t>("height"));
        }
    }
}

// stb_image trusts the counts in these tables, and writes past its own.
void check_huffman_tables(ByteReader& body) {
    while (!body.at_end()) {
        body.byte("JPEG table number");
        const ByteSpan counts = body.bytes(16, "JPEG table");
        const int codes = std::accumulate(counts.begin(), counts.end(), 0);
        if (codes > 256) body.fail("damaged: a JPEG table has more than 256 codes");
        body.bytes(codes, "JPEG table");
    }
}

// And it reads past a component whose sampling does not divide the finest one's.
void check_jpeg_frame(ByteReader& body) {
    body.byte("JPEG precision");
    const auto height = body.big<std::uint16_t>("height");
    check_size(body, body.big<std::uint16_t>("width"), height);
    const ByteSpan components =
        body.bytes(3 * std::size_t{body.byte("JPEG component count")}, "JPEG components");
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

void check_jpeg(ByteReader& in) {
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
        if (marker >= 0xC0 && marker <= 0xC2) check_jpeg_frame(body);
        if (marker == 0xC4) check_huffman_tables(body);
    }
}

void check_bmp(ByteReader& in) {
    ByteReader header = in;
    header.bytes(10, "BMP header");
    const auto pixels_start = header.little<std::uint32_t>("BMP pixel offset");
    const bool short_fields = header.little<std::uint32_t>("BMP header size") == 12;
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
    in.bytes(pixels_start, "BMP header");
    in.require((width * depth + 31) / 32 * 4 * height, "pixel data");
}

void check_tga(ByteReader& in) {
    const int id_length = in.byte("TGA header");
    const bool mapped = in.byte("TGA header") != 0;
    const bool run_length_coded = (in.byte("TGA header") & 8) != 0;
    in.bytes(2, "TGA header");
    const std::uint64_t map_entries = in.little<std::uint16_t>("TGA header");
    const int map_depth = in.byte("TGA header");
    in.bytes(4, "TGA header");
    const std::int64_t width = in.little<std::uint16_t>("width"), height = in.little<std::uint16_t>("height");
    check_size(in, width, height);
    const int pixel_bytes = (in.byte("TGA depth") + 7) / 8;
    in.bytes(1 + id_length + (mapped ? map_entries * ((map_depth + 7) / 8) : 0), "TGA colour map");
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
        case ImageFormat::jpeg: return check_jpeg(in);
        case ImageFormat::bmp: return check_bmp(in);
        case ImageFormat::tga: return check_tga(in);
    }
}

}  // namespace voxatlas::detail
