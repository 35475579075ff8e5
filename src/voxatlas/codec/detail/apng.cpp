// The animation chunks of a PNG: acTL, fcTL and fdAT. Each frame is decoded as a PNG of its own.

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <utility>

#include "voxatlas/codec/detail/integrity.hpp"
#include "voxatlas/codec/detail/stored_frames.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";

struct PngChunk {
    std::string_view type;
    ByteReader body;
    ByteSpan covered;  ///< By the checksum.
    std::uint32_t checksum;
};

/// What every frame shares.
struct PngColours {
    ByteSpan pixel_format;  ///< The IHDR chunk after the size.
    ByteSpan palette;
    ByteSpan transparency;
};

PngChunk read_png_chunk(ByteReader& in) {
    const auto length = in.big<std::uint32_t>("PNG chunk length");
    const ByteSpan covered = ByteReader(in).bytes(std::uint64_t{length} + 4, "PNG chunk");
    const std::string_view type = in.text(4, "PNG chunk type");
    const ByteReader body = in.section(length, "PNG chunk");
    return {type, body, covered, in.big<std::uint32_t>("PNG checksum")};
}

bool has_animation_chunks(ByteReader in) {
    for (std::string_view type; type != "IEND";) {
        type = read_png_chunk(in).type;
        if (type == "acTL" || type == "fdAT") return true;
    }
    return false;
}

void append_big_32(Bytes& out, std::uint64_t value) {
    for (const int shift : {24, 16, 8, 0}) out.push_back(static_cast<std::uint8_t>(value >> shift));
}

void append_png_chunk(Bytes& png, std::string_view type, ByteSpan body) {
    append_big_32(png, body.size());
    const std::size_t start = png.size();
    for (const ByteSpan part : {as_bytes(type), body}) png.insert(png.end(), part.begin(), part.end());
    append_big_32(png, crc32_z(0, &png[start], png.size() - start));
}

Bytes png_of_one_frame(const PngColours& colours, Rect area, const std::vector<ByteSpan>& data) {
    Bytes header;
    append_big_32(header, area.width);
    append_big_32(header, area.height);
    header.insert(header.end(), colours.pixel_format.begin(), colours.pixel_format.end());
    Bytes png(kPngSignature.begin(), kPngSignature.end());
    append_png_chunk(png, "IHDR", header);
    if (!colours.palette.empty()) append_png_chunk(png, "PLTE", colours.palette);
    if (!colours.transparency.empty()) append_png_chunk(png, "tRNS", colours.transparency);
    for (const ByteSpan part : data) {
        if (!part.empty()) append_png_chunk(png, "IDAT", part);
    }
    append_png_chunk(png, "IEND", {});
    return png;
}

class ApngReader {
public:
    StoredFrames read(ByteReader in) {
        for (std::string_view type; type != "IEND";) {
            PngChunk chunk = read_png_chunk(in);
            type = chunk.type;
            const bool is_animation = type == "acTL" || type == "fcTL" || type == "fdAT";
            if (is_animation && chunk.checksum != crc32_z(0, chunk.covered.data(), chunk.covered.size()))
                fail(in, "a chunk does not match its checksum");
            take(type, chunk.body);
        }
        if (stored_.frames.size() != stated_frames_) {
            in.fail(fmt::format("damaged: it has {} frames, and should have {}", stored_.frames.size(),
                                stated_frames_));
        }
        for (std::size_t number = 0; number < data_.size(); ++number) {
            StoredFrame& frame = stored_.frames[number];
            frame.decode = [colours = colours_, area = frame.area,
                            data = std::move(data_[number])](std::string_view label) {
                return decode_image(png_of_one_frame(colours, area, data), label);
            };
        }
        return std::move(stored_);
    }

private:
    [[noreturn]] void fail(const ByteReader& in, std::string_view cause) const {
        in.fail(fmt::format("frame {}: damaged: {}", std::max<std::size_t>(data_.size(), 1) - 1, cause));
    }

    static ByteSpan rest_of(ByteReader& body) { return body.bytes(body.remaining(), "PNG chunk"); }

    void take(std::string_view type, ByteReader& body) {
        if (type == "IHDR") {
            stored_.width = body.big<std::int32_t>("width");
            stored_.height = body.big<std::int32_t>("height");
            colours_.pixel_format = rest_of(body);
        } else if (type == "PLTE") {
            colours_.palette = rest_of(body);
        } else if (type == "tRNS") {
            colours_.transparency = rest_of(body);
        } else if (type == "acTL") {
            stated_frames_ = body.big<std::uint32_t>("frame count");
            stored_.plays = body.big<std::uint32_t>("play count");
            if (stated_frames_ > limits::kLibraryEntries)
                body.fail(fmt::format("has more than the limit of {} frames", limits::kLibraryEntries));
        } else if (type == "fcTL") {
            start_frame(body);
        } else if (type == "fdAT") {
            require_in_sequence(body);
            if (data_.empty()) fail(body, "its pixels come before its size");
            data_.back().push_back(rest_of(body));
        } else if (type == "IDAT" && !data_.empty()) {  // With no fcTL before it, it is only a preview.
            data_.back().push_back(rest_of(body));
        }
    }

    void require_in_sequence(ByteReader& body) {
        if (body.big<std::uint32_t>("sequence number") != sequence_++)
            fail(body, "a chunk is missing or out of order");
    }

    void start_frame(ByteReader& body) {
        data_.emplace_back();
        if (data_.size() > stated_frames_) fail(body, "it is past the stated number of frames");
        require_in_sequence(body);
        StoredFrame& frame = stored_.frames.emplace_back();
        for (int* field : {&frame.area.width, &frame.area.height, &frame.area.x, &frame.area.y}) {
            *field = body.big<std::int32_t>("frame rectangle");
            if (*field < 0 || *field > limits::kImageSide) fail(body, "it lies outside the image");
        }
        const std::uint32_t numerator = body.big<std::uint16_t>("frame delay");
        std::uint32_t denominator = body.big<std::uint16_t>("frame delay");
        if (denominator == 0) denominator = 100;
        frame.duration_ms = (1000 * numerator + denominator / 2) / denominator;
        const int disposal = body.byte("frame disposal");
        const int blending = body.byte("frame blending");
        if (disposal > 2 || blending > 1) fail(body, "its disposal or blending is unknown");
        frame.disposal = static_cast<Disposal>(disposal);  // They are in the same order.
        frame.blends = blending == 1;
    }

    StoredFrames stored_;
    PngColours colours_;
    std::vector<std::vector<ByteSpan>> data_;  // For each frame.
    std::uint32_t stated_frames_ = 0;
    std::uint32_t sequence_ = 0;
};

}  // namespace

std::optional<StoredFrames> read_apng_frames(ByteSpan bytes, std::string_view file) {
    ByteReader in(bytes, file);
    in.bytes(kPngSignature.size(), "PNG signature");
    if (!has_animation_chunks(in)) return std::nullopt;
    check_integrity(ImageFormat::png, ByteReader(bytes, file));
    return ApngReader().read(in);
}

}  // namespace voxatlas::detail
