#pragma once

#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas::test {

/// One frame of an animated file, which changes a rectangle of the canvas.
struct FilmPatch {
    enum Disposal { keep, clear, restore };

    Image pixels;
    int x = 0;
    int y = 0;
    int duration_ms = 100;
    Disposal disposal = keep;
};

/// A patch has at most 127 colours, each opaque or clear. `repeats` below 0 leaves the loop count out.
[[nodiscard]] Bytes gif_of(int width, int height, const std::vector<FilmPatch>& patches, int repeats = 0);

/// With `has_preview`, the plain PNG in it is white and is no frame. Otherwise the first patch must fill the
/// canvas.
[[nodiscard]] Bytes apng_of(int width, int height, const std::vector<FilmPatch>& patches,
                            bool has_preview = false);

/// Lossless, with 100 ms for the first frame and 10 more for each later one.
[[nodiscard]] Bytes webp_of(const std::vector<Image>& frames);

/// GIF, APNG and WebP.
[[nodiscard]] std::vector<Bytes> animation_samples();

/// Aseprite's, TexturePacker's and Phaser's JSON, for a "page.png" of 16 x 16 pixels.
[[nodiscard]] std::vector<Bytes> sheet_json_samples();

}  // namespace voxatlas::test
