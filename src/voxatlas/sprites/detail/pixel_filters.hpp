#pragma once

#include <cstddef>
#include <optional>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"

/// Lossless forms of a picture that compress better than RGBA and leave less to decompress.
/// docs/sprite-formats.md gives their bytes. The readers fill an image of the right size and all zeros.
namespace voxatlas::detail {

/// Neither form is longer than this.
[[nodiscard]] constexpr std::size_t longest_filtered(std::size_t pixels) {
    return 1 + (256 + pixels) * sizeof(Rgba);
}

/// For pixel art: a table of colours and a byte a pixel. Nothing if there are more than 256 colours.
[[nodiscard]] std::optional<Bytes> to_palette_form(const Image& image);
void read_palette_form(ByteReader& in, Image& image);

/// For shaded art: all the alphas, then each visible colour as its difference from the one before.
[[nodiscard]] Bytes to_delta_form(const Image& image);
void read_delta_form(ByteReader& in, Image& image);

}  // namespace voxatlas::detail
