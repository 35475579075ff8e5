#include <fmt/format.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

#include "voxatlas/codec/detail/stored_frames.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::detail {
namespace {

Image decode_webp_frame(ByteSpan bytes, Rect area, std::string_view label) {
    int width = 0;
    int height = 0;
    if (WebPGetInfo(bytes.data(), bytes.size(), &width, &height) != 0 && width == area.width &&
        height == area.height) {
        Image image(width, height);
        auto* const pixels = reinterpret_cast<std::uint8_t*>(image.pixels.data());
        const int stride = width * static_cast<int>(sizeof(Rgba));
        if (WebPDecodeRGBAInto(bytes.data(), bytes.size(), pixels, image.bytes().size(), stride) != nullptr)
            return image;
    }
    throw Error(fmt::format("{}: cannot be decoded (Corrupt WebP); save it again", label));
}

StoredFrame stored_webp_frame(const WebPIterator& frame) {
    const Rect area{frame.x_offset, frame.y_offset, frame.width, frame.height};
    const ByteSpan bytes(frame.fragment.bytes, frame.fragment.size);
    return {area, frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND ? Disposal::clear : Disposal::keep,
            frame.blend_method == WEBP_MUX_BLEND, static_cast<std::uint32_t>(frame.duration),
            [bytes, area](std::string_view label) { return decode_webp_frame(bytes, area, label); }};
}

}  // namespace

StoredFrames read_webp_frames(ByteSpan bytes, std::string_view file) {
    // libwebp walks a list to each frame, so its time grows with the square of their number.
    constexpr std::uint32_t kMostFrames = 16384;
    const WebPData data{bytes.data(), bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> demuxer(WebPDemux(&data), WebPDemuxDelete);
    if (!demuxer) throw Error(fmt::format("{}: the WebP is truncated or damaged; save it again", file));
    const auto feature = [&](WebPFormatFeature which) { return WebPDemuxGetI(demuxer.get(), which); };
    const std::uint32_t count = feature(WEBP_FF_FRAME_COUNT);
    if (count > kMostFrames)
        throw Error(
            fmt::format("{}: has {} frames, and the limit is {}; split it", file, count, kMostFrames));

    StoredFrames stored{.width = static_cast<int>(feature(WEBP_FF_CANVAS_WIDTH)),
                        .height = static_cast<int>(feature(WEBP_FF_CANVAS_HEIGHT)),
                        .plays = feature(WEBP_FF_LOOP_COUNT)};
    for (int number = 0; number < static_cast<int>(count); ++number) {
        WebPIterator frame;
        if (WebPDemuxGetFrame(demuxer.get(), number + 1, &frame) == 0)
            throw Error(fmt::format("{}: frame {}: damaged: it has no pixels", file, number));
        stored.frames.push_back(stored_webp_frame(frame));
        WebPDemuxReleaseIterator(&frame);
    }
    return stored;
}

}  // namespace voxatlas::detail
