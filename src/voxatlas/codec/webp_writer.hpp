#pragma once

#include <cstdint>
#include <memory>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"

struct WebPAnimEncoder;

namespace voxatlas {

struct WebpOptions {
    bool lossless = true;
    int quality = 90;         ///< From 0 to 100, if it is not lossless.
    std::uint16_t plays = 0;  ///< 0 for an endless loop.
};

/// Makes an animated WebP. Each frame is compressed as it is added, so only a few are ever in memory.
///
///     WebpWriter film(640, 480);
///     for (int i = 0; i < 60; ++i) film.add(draw(i), 40);
///     write_file("turn.webp", film.finish());
///
/// A frame that equals the one before it lengthens that one, and a single frame makes a still image.
class WebpWriter {
public:
    /// @throws Error if a side is past WebP's limit of 16,383.
    WebpWriter(int width, int height, const WebpOptions& options = {});

    /// @throws Error if the frame is of another size, or the duration is not positive.
    void add(const Image& frame, int duration_ms);
    /// The whole file. Nothing can be added afterwards. @throws Error if there is no frame.
    [[nodiscard]] Bytes finish();

private:
    void require_encoded(bool encoded) const;

    int width_;
    int height_;
    WebpOptions options_;
    int elapsed_ms_ = 0;
    std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder_;
};

}  // namespace voxatlas
