#include "voxatlas/sprites/detail/stored_picture.hpp"

#include <fmt/format.h>
#include <lz4.h>
#include <lz4hc.h>
#include <zstd.h>

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/detail/pixel_filters.hpp"

namespace voxatlas::detail {
namespace {

// Higher levels save a few percent more, and take several times as long.
constexpr int kZstdLevel = 9;

// The most that one stored byte can unpack to.
constexpr std::uint64_t kZstdExpansion = ZSTD_BLOCKSIZE_MAX / 4;
constexpr std::uint64_t kLz4Expansion = 255;

std::span<std::uint8_t> writable_bytes(Image& image) {
    return {reinterpret_cast<std::uint8_t*>(image.pixels.data()), image.pixels.size() * sizeof(Rgba)};
}

std::size_t pixel_count(const StoredPicture& picture) {
    return static_cast<std::size_t>(picture.width) * picture.height;
}

void require_sound(bool is_sound, const StoredPicture& picture, std::string_view label) {
    if (!is_sound) {
        throw Error(fmt::format("{}: damaged: its {} stored bytes are not a {}x{} picture", label,
                                picture.bytes.size(), picture.width, picture.height));
    }
}

/// Borrows a Zstandard context, which takes longer to make than a small frame takes to decode. Threads do
/// not keep their own, since MinGW runs the destructor of a thread_local after freeing it.
template <auto Create, auto Free>
class ZstdContext {
public:
    ZstdContext() {
        {
            const std::scoped_lock lock(spares().mutex);
            std::list<Owned>& all = spares().contexts;
            if (!all.empty()) held_.splice(held_.begin(), all, all.begin());
        }
        if (held_.empty() && !held_.emplace_back(Create(), Free)) throw std::bad_alloc();
    }
    ZstdContext(const ZstdContext&) = delete;
    ZstdContext& operator=(const ZstdContext&) = delete;
    ~ZstdContext() {
        const std::scoped_lock lock(spares().mutex);
        spares().contexts.splice(spares().contexts.begin(), held_);
    }

    [[nodiscard]] auto* get() const { return held_.front().get(); }

private:
    using Owned = std::unique_ptr<std::remove_pointer_t<decltype(Create())>, decltype(Free)>;
    struct Spares {
        std::mutex mutex;
        std::list<Owned> contexts;
    };

    // Never destroyed, since a loader may still run while the program exits.
    static Spares& spares() {
        static auto* const kSpares = new Spares;
        return *kSpares;
    }

    std::list<Owned> held_;
};

Bytes compress_zstd(ByteSpan plain) {
    const ZstdContext<ZSTD_createCCtx, ZSTD_freeCCtx> context;
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size = ZSTD_compressCCtx(context.get(), packed.data(), packed.size(), plain.data(),
                                               plain.size(), kZstdLevel);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // There is room for any result.
    packed.resize(size);
    return packed;
}

bool decompress_zstd(ByteSpan packed, std::span<std::uint8_t> plain) {
    const ZstdContext<ZSTD_createDCtx, ZSTD_freeDCtx> context;
    return ZSTD_decompressDCtx(context.get(), plain.data(), plain.size(), packed.data(), packed.size()) ==
           plain.size();
}

Bytes compress_lz4(ByteSpan plain) {
    const auto size = static_cast<int>(plain.size());
    Bytes packed(LZ4_compressBound(size));
    packed.resize(LZ4_compress_HC(as_text(plain).data(), reinterpret_cast<char*>(packed.data()), size,
                                  static_cast<int>(packed.size()), LZ4HC_CLEVEL_DEFAULT));
    if (packed.empty()) throw std::bad_alloc();
    return packed;
}

bool decompress_lz4(ByteSpan packed, std::span<std::uint8_t> plain) {
    const auto size = static_cast<int>(plain.size());
    return packed.size() <= LZ4_MAX_INPUT_SIZE &&
           LZ4_decompress_safe(as_text(packed).data(), reinterpret_cast<char*>(plain.data()),
                               static_cast<int>(packed.size()), size) == size;
}

std::pair<Encoding, Bytes> encode_small(const Image& image) {
    if (const auto palette = to_palette_form(image)) return {Encoding::palette_zstd, compress_zstd(*palette)};
    Bytes deltas = compress_zstd(to_delta_form(image));
    // Differences hide the exact repeats of dithered or tiled art.
    Bytes plain = compress_zstd(image.bytes());
    if (plain.size() <= deltas.size()) return {Encoding::zstd, std::move(plain)};
    return {Encoding::delta_zstd, std::move(deltas)};
}

std::pair<Encoding, Bytes> encode_with(Codec codec, const Image& image) {
    switch (codec) {
        case Codec::small: return encode_small(image);
        case Codec::fast: return {Encoding::lz4, compress_lz4(image.bytes())};
        case Codec::png: return {Encoding::png, encode_png(image)};
        case Codec::raw: break;
    }
    return {Encoding::raw, Bytes(image.bytes().begin(), image.bytes().end())};
}

bool copy_raw(ByteSpan stored, std::span<std::uint8_t> plain) {
    if (stored.size() != plain.size()) return false;
    std::ranges::copy(stored, plain.begin());
    return true;
}

Image decode_rgba(const StoredPicture& picture, std::string_view label, std::uint64_t expansion,
                  bool (*unpack)(ByteSpan, std::span<std::uint8_t>)) {
    require_sound(pixel_count(picture) * sizeof(Rgba) <= picture.bytes.size() * expansion, picture, label);
    Image image(picture.width, picture.height);
    require_sound(unpack(picture.bytes, writable_bytes(image)), picture, label);
    return image;
}

Image decode_filtered(const StoredPicture& picture, std::string_view label,
                      void (*read_form)(ByteReader&, Image&)) {
    const std::uint64_t size = ZSTD_getFrameContentSize(picture.bytes.data(), picture.bytes.size());
    const std::size_t pixels = pixel_count(picture);
    require_sound(
        size > pixels && size <= longest_filtered(pixels) && size <= picture.bytes.size() * kZstdExpansion,
        picture, label);
    Bytes form(size);
    require_sound(decompress_zstd(picture.bytes, form), picture, label);
    Image image(picture.width, picture.height);
    ByteReader in(form, label);
    read_form(in, image);
    require_sound(in.at_end(), picture, label);
    return image;
}

Image decode_png(const StoredPicture& picture, std::string_view label) {
    require_sound(image_format(picture.bytes) == ImageFormat::png, picture, label);
    Image image = decode_image(picture.bytes, label);
    require_sound(image.width == picture.width && image.height == picture.height, picture, label);
    return image;
}

}  // namespace

Codec codec_of(Encoding encoding) {
    switch (encoding) {
        case Encoding::raw: return Codec::raw;
        case Encoding::png: return Codec::png;
        case Encoding::lz4: return Codec::fast;
        case Encoding::zstd:
        case Encoding::palette_zstd:
        case Encoding::delta_zstd: break;
    }
    return Codec::small;
}

StoredPicture encode_picture(const Image& image, Codec codec) {
    if (image.pixels.empty()) return {};
    auto [encoding, bytes] = encode_with(codec, image);
    return {encoding, image.width, image.height, std::move(bytes)};
}

Image decode_picture(const StoredPicture& picture, std::string_view label) {
    if (picture.bytes.empty()) return {};
    switch (picture.encoding) {
        case Encoding::png: return decode_png(picture, label);
        case Encoding::lz4: return decode_rgba(picture, label, kLz4Expansion, decompress_lz4);
        case Encoding::zstd: return decode_rgba(picture, label, kZstdExpansion, decompress_zstd);
        case Encoding::palette_zstd: return decode_filtered(picture, label, read_palette_form);
        case Encoding::delta_zstd: return decode_filtered(picture, label, read_delta_form);
        case Encoding::raw: break;
    }
    return decode_rgba(picture, label, 1, copy_raw);
}

}  // namespace voxatlas::detail
