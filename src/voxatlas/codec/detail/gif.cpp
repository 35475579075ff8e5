// The blocks of a GIF, after CompuServe's specification of version 89a.
//
// stb_image unpacks each frame as a GIF of its own. Given a whole animation, it would hold every frame at
// once, stop at damage without a word, and read outside its buffer to restore an earlier frame.

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <bitset>
#include <cstring>
#include <memory>

#include "voxatlas/codec/detail/stored_frames.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::uint8_t kGifExtension = 0x21;
constexpr std::uint8_t kGifImage = 0x2C;
constexpr std::uint8_t kGifTrailer = 0x3B;
constexpr std::uint8_t kGifControl = 0xF9;
constexpr std::uint8_t kGifApplication = 0xFF;
constexpr std::uint8_t kGifHasPalette = 0x80;
constexpr std::uint8_t kGifInterlaced = 0x40;

struct GifPalette {
    std::uint8_t size_bits = 0;
    ByteSpan colours;
};

/// Applies to the next image.
struct GifControl {
    Disposal disposal = Disposal::keep;
    std::uint32_t duration_ms = 0;
    bool has_clear_index = false;
    std::uint8_t clear_index = 0;
};

struct GifImage {
    Rect area;
    bool interlaced = false;
    GifPalette palette;
    GifControl control;
    ByteSpan codes;  ///< The code size, and the sub-blocks with their terminator.
};

GifPalette read_gif_palette(ByteReader& in, std::uint8_t flags) {
    if ((flags & kGifHasPalette) == 0) return {};
    const std::uint8_t size_bits = flags & 7;
    return {size_bits, in.bytes(std::uint64_t{6} << size_bits, "GIF palette")};
}

/// Empty for the terminator.
ByteReader read_sub_block(ByteReader& in) { return in.section(in.byte("GIF block"), "GIF block"); }

void skip_sub_blocks(ByteReader& in) {
    while (!read_sub_block(in).at_end()) {
    }
}

GifControl read_gif_control(ByteReader in) {
    const int flags = in.byte("GIF control");
    const int disposal = (flags >> 2) & 7;
    GifControl control;
    if (disposal == 2) control.disposal = Disposal::clear;
    if (disposal == 3 || disposal == 4) control.disposal = Disposal::restore;  // Early encoders wrote 4.
    control.duration_ms = 10 * in.little<std::uint16_t>("GIF delay");
    control.has_clear_index = (flags & 1) != 0;
    control.clear_index = in.byte("GIF control");
    return control;
}

void read_gif_extension(ByteReader& in, GifControl& control, std::uint32_t& plays) {
    const std::uint8_t kind = in.byte("GIF extension");
    ByteReader block = read_sub_block(in);
    if (block.at_end()) return;
    if (kind == kGifControl) control = read_gif_control(block);
    if (kind == kGifApplication && block.text(block.remaining(), "GIF extension") == "NETSCAPE2.0") {
        block = read_sub_block(in);
        if (block.at_end()) return;
        if (block.byte("GIF loop count") == 1) {
            const std::uint32_t repeats = block.little<std::uint16_t>("GIF loop count");
            plays = repeats == 0 ? 0 : repeats + 1;
        }
    }
    skip_sub_blocks(in);
}

GifImage read_gif_image(ByteReader& in, const GifPalette& global, const GifControl& control) {
    GifImage image{.control = control};
    for (int* field : {&image.area.x, &image.area.y, &image.area.width, &image.area.height})
        *field = in.little<std::uint16_t>("GIF frame");
    const std::uint8_t flags = in.byte("GIF frame");
    image.interlaced = (flags & kGifInterlaced) != 0;
    image.palette = (flags & kGifHasPalette) != 0 ? read_gif_palette(in, flags) : global;
    if (image.palette.colours.empty()) in.fail("damaged: a GIF frame has no palette");
    ByteReader start = in;
    in.byte("GIF code size");
    skip_sub_blocks(in);
    image.codes = start.bytes(in.offset() - start.offset(), "GIF pixels");
    return image;
}

// Its red equals its blue, since stb_image swaps those in the background.
Rgba colour_absent_from(const GifPalette& palette) {
    std::bitset<257> taken;  // By red; the last stands for any colour with another green than 0.
    for (std::size_t at = 0; at < palette.colours.size(); at += 3)
        taken.set(palette.colours[at + 1] == 0 ? palette.colours[at] : 256);
    for (int red = 0; red < 256; ++red) {
        if (!taken[red]) return {static_cast<std::uint8_t>(red), 0, static_cast<std::uint8_t>(red), 255};
    }
    return {0, 1, 0, 255};  // All 256 entries have a green of 0.
}

Bytes gif_of_one_frame(const GifImage& image, Rgba background) {
    Bytes gif{'G', 'I', 'F', '8', '9', 'a'};
    const auto put = [&](std::initializer_list<int> values) {
        for (const int value : values) gif.push_back(static_cast<std::uint8_t>(value));
    };
    const int width = image.area.width;
    const int height = image.area.height;
    put({width, width >> 8, height, height >> 8, kGifHasPalette, 1, 0});
    put({0, 0, 0, background.r, background.g, background.b});
    put({kGifExtension, kGifControl, 4, image.control.has_clear_index ? 1 : 0, 0, 0});
    put({image.control.clear_index, 0});
    put({kGifImage, 0, 0, 0, 0, width, width >> 8, height, height >> 8});
    put({kGifHasPalette | (image.interlaced ? kGifInterlaced : 0) | image.palette.size_bits});
    for (const ByteSpan part : {image.palette.colours, image.codes})
        gif.insert(gif.end(), part.begin(), part.end());
    put({kGifTrailer});
    return gif;
}

Image decode_gif_image(const GifImage& image, std::string_view label) {
    constexpr std::uint64_t kLzwExpansion = 4096;
    const std::uint64_t count = std::uint64_t{1} * image.area.width * image.area.height;
    Image pixels;
    if (count == 0) return {image.area.width, image.area.height};
    // Pixels that the codes do not reach get the background, so it shows where data is missing.
    const Rgba unwritten = colour_absent_from(image.palette);
    const Bytes gif = gif_of_one_frame(image, unwritten);
    if (count <= image.codes.size() * kLzwExpansion && gif.size() <= limits::kImageBytes) {
        int width = 0;
        int height = 0;
        const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
            stbi_load_from_memory(gif.data(), static_cast<int>(gif.size()), &width, &height, nullptr, 4),
            stbi_image_free);
        if (decoded) {
            pixels = Image(width, height);
            std::memcpy(static_cast<void*>(pixels.pixels.data()), decoded.get(), pixels.bytes().size());
        }
    }
    if (pixels.pixels.empty() || std::ranges::count(pixels.pixels, unwritten) > 0)
        throw Error(fmt::format("{}: cannot be decoded (Corrupt GIF); save it again", label));
    return pixels;
}

}  // namespace

StoredFrames read_gif_frames(ByteSpan bytes, std::string_view file) {
    ByteReader in(bytes, file);
    in.bytes(6, "GIF signature");
    StoredFrames stored;
    stored.width = in.little<std::uint16_t>("width");
    stored.height = in.little<std::uint16_t>("height");
    const std::uint8_t flags = in.byte("GIF header");
    in.bytes(2, "GIF header");
    const GifPalette global = read_gif_palette(in, flags);

    GifControl control;
    for (std::uint8_t kind = 0; kind != kGifTrailer;) {
        kind = in.byte("GIF block");
        if (kind == kGifExtension) {
            read_gif_extension(in, control, stored.plays);
        } else if (kind == kGifImage) {
            if (stored.frames.size() == limits::kLibraryEntries)
                in.fail(fmt::format("has more than the limit of {} frames", limits::kLibraryEntries));
            const GifImage image = read_gif_image(in, global, control);
            // Some encoders state a canvas that is too small.
            stored.width = std::max(stored.width, image.area.x + image.area.width);
            stored.height = std::max(stored.height, image.area.y + image.area.height);
            const auto decode = [image](std::string_view label) { return decode_gif_image(image, label); };
            stored.frames.push_back({image.area, control.disposal, true, control.duration_ms, decode});
            control = {};
        } else if (kind != kGifTrailer && kind != 0) {  // Some leave a spare terminator.
            in.fail(fmt::format("damaged: byte {} starts no GIF block", in.offset() - 1));
        }
    }
    return stored;
}

}  // namespace voxatlas::detail
