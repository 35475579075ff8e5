#include "voxatlas/archive/compression.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "voxatlas/archive/compressor.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas {
namespace {

constexpr std::size_t kLongestStep = 1 << 30;  // zlib counts in 32 bits.

bool starts_as_gzip(ByteSpan bytes) { return as_text(bytes).starts_with("\x1F\x8B"); }

// Runs one step of a zlib stream, and moves both spans past what it used.
template <class Step>
int advance(z_stream& stream, ByteSpan& in, std::span<std::uint8_t>& out, Step step) {
    stream.next_in = const_cast<std::uint8_t*>(in.data());
    stream.avail_in = std::min(in.size(), kLongestStep);
    stream.next_out = out.data();
    stream.avail_out = std::min(out.size(), kLongestStep);
    const int status = step();
    in = in.subspan(stream.next_in - in.data());
    out = out.subspan(stream.next_out - out.data());
    return status;
}

class Inflater {
public:
    explicit Inflater(ByteSpan bytes) : rest_(bytes) {
        constexpr int kEitherWrapper = 32;
        if (inflateInit2(&stream_, MAX_WBITS + kEitherWrapper) != Z_OK) throw std::bad_alloc();
    }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater() { inflateEnd(&stream_); }

    /// Returns how much it wrote: less than all of `out` only at the end, or at damage.
    std::size_t read(std::span<std::uint8_t> out) {
        const std::size_t wanted = out.size();
        while (!out.empty() && status_ == Z_OK) {
            status_ = advance(stream_, rest_, out, [&] { return inflate(&stream_, Z_NO_FLUSH); });
            // A gzip file may be several streams, one after another.
            if (status_ == Z_STREAM_END && starts_as_gzip(rest_)) status_ = inflateReset(&stream_);
        }
        return wanted - out.size();
    }

    [[nodiscard]] bool finished() const { return status_ != Z_OK; }

    /// What is wrong with a stream that may still have given all its data; else empty.
    [[nodiscard]] std::string_view flaw() const {
        if (status_ == Z_BUF_ERROR) return "its compressed stream is unfinished";
        // zlib checks the length last, so the checksum has matched.
        if (stream_.msg != nullptr && std::string_view(stream_.msg) == "incorrect length check")
            return "its gzip trailer gives the wrong length";
        return {};
    }

    void require_sound(std::string_view file) const {
        if (status_ == Z_BUF_ERROR)
            throw Error(fmt::format("{}: truncated: its compressed data ends early", file));
        if (status_ != Z_STREAM_END)
            throw Error(fmt::format("{}: damaged: {}", file,
                                    stream_.msg != nullptr ? stream_.msg : "it cannot be unpacked"));
    }

private:
    z_stream stream_{};
    ByteSpan rest_;
    int status_ = Z_OK;
};

// libdeflate is much faster than zlib, but needs room for the whole result and does not say what is damaged.
// So this gives nothing unless the bytes are one small, sound stream.
std::optional<Bytes> unpack_small_stream(ByteSpan bytes, std::uint64_t limit) {
    constexpr std::uint64_t kMostBytes = 4 << 20;
    limit = std::min(limit, kMostBytes);
    if (bytes.size() > limit) return std::nullopt;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    const auto unpack = starts_as_gzip(bytes) ? libdeflate_gzip_decompress_ex : libdeflate_zlib_decompress_ex;
    for (std::uint64_t room = 4 * bytes.size() + (64 << 10);; room *= 4) {
        Bytes out(std::min(room, limit));
        std::size_t used = 0;
        std::size_t size = 0;
        const libdeflate_result result =
            unpack(decompressor.get(), bytes.data(), bytes.size(), out.data(), out.size(), &used, &size);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE && room < limit) continue;
        if (result != LIBDEFLATE_SUCCESS || starts_as_gzip(bytes.subspan(used))) return std::nullopt;
        out.resize(size);
        return out;
    }
}

enum class Flaws { refused, allowed };

Unpacked unpack_stream(ByteSpan bytes, std::string_view file, std::uint64_t limit, Flaws flaws) {
    if (std::optional<Bytes> small = unpack_small_stream(bytes, limit)) return {*std::move(small)};
    // Past this, the rest is only counted at first, so that a bomb is refused without taking its memory.
    constexpr std::size_t kTrusted = 128 << 20;
    Inflater inflater(bytes);
    Bytes out;
    std::uint64_t total = 0;
    while (!inflater.finished() && total <= limit) {
        const bool keeping = total < kTrusted;
        if (keeping)
            out.resize(
                std::min<std::size_t>(std::max<std::size_t>(4 * bytes.size() + 4096, 2 * total), kTrusted));
        total += inflater.read(keeping ? std::span(out).subspan(total) : std::span(out).first(1 << 18));
    }
    if (total > limit)
        throw Error(fmt::format("{}: unpacks to more than the limit of {} bytes", file, limit));
    const std::string_view flaw = flaws == Flaws::allowed ? inflater.flaw() : std::string_view();
    if (flaw.empty()) inflater.require_sound(file);
    try {
        out.resize(total);
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: unpacks to {} bytes, which is more memory than there is", file, total));
    }
    if (total > kTrusted) Inflater(bytes).read(out);
    return {std::move(out), flaw.empty() ? "" : fmt::format("{}: {}, but all its data is there", file, flaw)};
}

}  // namespace

bool is_compressed(ByteSpan bytes) {
    if (bytes.size() < 2) return false;
    return starts_as_gzip(bytes) || ((bytes[0] & 0x8F) == Z_DEFLATED && (bytes[0] << 8 | bytes[1]) % 31 == 0);
}

Bytes decompress(ByteSpan bytes, std::string_view file, std::uint64_t limit) {
    return unpack_stream(bytes, file, limit, Flaws::refused).bytes;
}

Unpacked decompress_leniently(ByteSpan bytes, std::string_view file, std::uint64_t limit) {
    return unpack_stream(bytes, file, limit, Flaws::allowed);
}

Bytes decompress_start(ByteSpan bytes, std::size_t size) {
    Bytes out(size);
    out.resize(Inflater(bytes).read(out));
    return out;
}

Bytes compress(ByteSpan bytes, Wrapper wrapper) {
    Compressor compressor(wrapper);
    compressor.write(bytes);
    return compressor.finish();
}

}  // namespace voxatlas
