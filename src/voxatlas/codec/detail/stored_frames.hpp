#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/editing.hpp"

/// What GIF, APNG and WebP have in common: each frame changes one rectangle of a canvas.
namespace voxatlas::detail {

/// What happens to a frame's rectangle before the next frame is drawn.
enum class Disposal { keep, clear, restore };

struct StoredFrame {
    Rect area;
    Disposal disposal = Disposal::keep;
    bool blends = true;  ///< Otherwise its pixels replace those of the canvas.
    std::uint32_t duration_ms = 0;
    /// The pixels of `area`. `label` starts the message of an Error.
    std::function<Image(std::string_view label)> decode;
};

/// Borrows the bytes that it was read from.
struct StoredFrames {
    int width = 0;
    int height = 0;
    std::uint32_t plays = 1;
    std::vector<StoredFrame> frames;
};

[[nodiscard]] StoredFrames read_gif_frames(ByteSpan bytes, std::string_view file);
/// Nothing for a plain PNG.
[[nodiscard]] std::optional<StoredFrames> read_apng_frames(ByteSpan bytes, std::string_view file);
[[nodiscard]] StoredFrames read_webp_frames(ByteSpan bytes, std::string_view file);

}  // namespace voxatlas::detail
