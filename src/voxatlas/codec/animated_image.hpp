#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas {

/// A GIF, APNG or WebP, decoded one frame at a time and put together as a browser does it.
///
///     if (const auto film = AnimatedImage::open(bytes, "run.gif")) {
///         for (const std::uint32_t duration : film->durations_ms()) show(film->next_frame(), duration);
///     }
///
/// Borrows the bytes and the file name.
class AnimatedImage {
public:
    /// Decodes no pixels. A still GIF or WebP has one frame. Null for a plain PNG or any other format.
    /// @throws Error if it is cut off or damaged, or its frames would be past limits::kUnpackedBytes.
    [[nodiscard]] static std::unique_ptr<AnimatedImage> open(ByteSpan bytes, std::string_view file);

    virtual ~AnimatedImage() = default;

    [[nodiscard]] virtual int width() const = 0;
    [[nodiscard]] virtual int height() const = 0;
    /// One for each frame, and at least one. 0 where the file gives none.
    [[nodiscard]] virtual std::vector<std::uint32_t> durations_ms() const = 0;
    /// 0 for an endless loop.
    [[nodiscard]] virtual std::uint32_t plays() const = 0;

    /// The whole canvas. Call it at most once for each duration.
    /// @throws Error, which names the frame, if that is damaged.
    [[nodiscard]] virtual Image next_frame() = 0;
};

}  // namespace voxatlas
