#include "voxatlas/codec/webp_writer.hpp"

#include <fmt/format.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <limits>
#include <new>

#include "voxatlas/core/error.hpp"

namespace voxatlas {

WebpWriter::WebpWriter(int width, int height, const WebpOptions& options)
    : width_(width), height_(height), options_(options), encoder_(nullptr, WebPAnimEncoderDelete) {
    if (width < 1 || height < 1 || width > WEBP_MAX_DIMENSION || height > WEBP_MAX_DIMENSION) {
        throw Error(fmt::format("cannot encode a {}x{} WebP: a side must be from 1 to {}", width, height,
                                WEBP_MAX_DIMENSION));
    }
    WebPAnimEncoderOptions settings;
    if (WebPAnimEncoderOptionsInit(&settings) == 0) throw Error("libwebp is not the version that we need");
    settings.anim_params.loop_count = options.plays;
    settings.anim_params.bgcolor = 0;
    encoder_.reset(WebPAnimEncoderNew(width, height, &settings));
    if (!encoder_) throw std::bad_alloc();
}

void WebpWriter::add(const Image& frame, int duration_ms) {
    if (frame.width != width_ || frame.height != height_) {
        throw Error(fmt::format("cannot add a {}x{} frame to a {}x{} WebP", frame.width, frame.height, width_,
                                height_));
    }
    if (duration_ms < 1 || duration_ms > std::numeric_limits<int>::max() - elapsed_ms_)
        throw Error(fmt::format("cannot add a frame of {} ms to a WebP", duration_ms));

    WebPConfig config;
    WebPPicture picture;
    require_encoded(WebPConfigInit(&config) != 0 && WebPPictureInit(&picture) != 0);
    config.lossless = options_.lossless ? 1 : 0;
    config.exact = config.lossless;  // Or the colour under a clear pixel is lost.
    if (!options_.lossless) config.quality = static_cast<float>(options_.quality);
    picture.use_argb = 1;
    picture.width = width_;
    picture.height = height_;
    const int stride = width_ * static_cast<int>(sizeof(Rgba));
    const bool encoded = WebPPictureImportRGBA(&picture, frame.bytes().data(), stride) != 0 &&
                         WebPAnimEncoderAdd(encoder_.get(), &picture, elapsed_ms_, &config) != 0;
    WebPPictureFree(&picture);
    require_encoded(encoded);
    elapsed_ms_ += duration_ms;
}

Bytes WebpWriter::finish() {
    // No picture marks the time at which the last frame ends.
    require_encoded(WebPAnimEncoderAdd(encoder_.get(), nullptr, elapsed_ms_, nullptr) != 0);
    WebPData data{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> owner(&data, WebPDataClear);
    require_encoded(WebPAnimEncoderAssemble(encoder_.get(), &data) != 0);
    const ByteSpan bytes(data.bytes, data.size);
    return {bytes.begin(), bytes.end()};
}

void WebpWriter::require_encoded(bool encoded) const {
    if (!encoded)
        throw Error(fmt::format("cannot encode a WebP: {}", WebPAnimEncoderGetError(encoder_.get())));
}

}  // namespace voxatlas
