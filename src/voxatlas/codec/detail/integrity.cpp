#include "voxatlas/codec/detail/integrity.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <climits>
#include <cstdlib>
#include <string_view>

#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

void check_size(const ByteReader& in, std::int64_t width, std::int64_t height) {
    if (const auto problem = image_size_problem(width, height)) in.fail(*problem);
}

int png_channels(int colour_type) {
    constexpr int kIndexed = 3;
    constexpr int kColourFlag = 2;
    constexpr int kAlphaFlag = 4;
    if (colour_type == kIndexed) return 1;
    const int colours = (colour_type & kColourFlag) != 0 ? 3 : 1;
    return (colour_type & kAlphaFlag) != 0 ? colours + 1 : colours;
}

// Returns the least that its pixels unpack to.
std::uint64_t check_png_header(ByteReader& body) {
    const std::int64_t width = body.big<std::uint32_t>("width");
    const std::int64_t height = body.big<std::uint32_t>("height");
    check_size(body, width, height);
    const int depth = body.byte("PNG depth");
    const int colour_type = body.byte("PNG colour type");
    const int channels = png_channels(colour_type);
    const std::int64_t bytes = width * height * channels * depth / 8;
    if (bytes + height > INT_MAX)
        body.fail(fmt::format("is too large at {} bits a channel; save it with 8", depth));
    return bytes;
}

// stb_image reports these through a buffer that all threads share, and misreads Apple's CgBI.
bool is_unknown_critical_chunk(std::string_view type) {
    return (type[0] & 0x20) == 0 && type != "IHDR" && type != "PLTE" && type != "IDAT" && type != "IEND";
}

// Damage to a comment or a colour profile changes no pixel. Of the optional chunks, only tRNS is used.
bool affects_pixels(std::string_view type) {
    const bool optional = type[0] >= 'a' && type[0] <= 'z';
    return !optional || type == "tRNS";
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
        const auto checksum = in.big<std::uint32_t>("PNG checksum");
        if (affects_pixels(type) && checksum != crc32_z(0, chunk.data(), chunk.size())) {
            in.fail("damaged: a PNG chunk does not match its checksum");
        }
        if (is_unknown_critical_chunk(type)) in.fail("is no standard PNG; save it again");
        if (type == "IHDR") pixel_bytes = check_png_header(body);
        if (type == "IDAT") packed_bytes += length;
    }
    if (pixel_bytes > packed_bytes * kDeflateExpansion)
        in.fail("damaged: it has too little data for its size");
}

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
    const std::int64_t width = side();
    const std::int64_t height = std::abs(side());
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
    const std::int64_t width = in.little<std::uint16_t>("width");
    const std::int64_t height = in.little<std::uint16_t>("height");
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

std::optional<std::string> image_size_problem(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) return fmt::format("the image is {}x{} pixels", width, height);
    if (width <= limits::kImageSide && height <= limits::kImageSide) return std::nullopt;
    return fmt::format("the image is {}x{} pixels, and the limit is {} a side", width, height,
                       limits::kImageSide);
}

void check_integrity(ImageFormat format, ByteReader in) {
    switch (format) {
        case ImageFormat::png: return check_png(in);
        case ImageFormat::jpeg:
        case ImageFormat::gif:
        case ImageFormat::webp: return;  // Their readers make their own checks.
        case ImageFormat::bmp: return check_bmp(in);
        case ImageFormat::tga: return check_tga(in);
    }
}

}  // namespace voxatlas::detail
