#pragma once

#include <cstdint>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas::detail {

/// The numbers are those in a version 2 file.
enum class Encoding : std::uint8_t { raw = 0, png = 1, lz4 = 2, zstd = 3, palette_zstd = 4, delta_zstd = 5 };
inline constexpr Encoding kLastEncoding = Encoding::delta_zstd;

/// A picture as a library holds it. An empty one has no size and no bytes.
struct StoredPicture {
    Encoding encoding = Encoding::raw;
    int width = 0;
    int height = 0;
    Bytes bytes;

    bool operator==(const StoredPicture&) const = default;
};

[[nodiscard]] Codec codec_of(Encoding encoding);

[[nodiscard]] StoredPicture encode_picture(const Image& image, Codec codec);

/// The size must be within limits::kImageSide. `label` starts the message of an Error.
[[nodiscard]] Image decode_picture(const StoredPicture& picture, std::string_view label);

}  // namespace voxatlas::detail
