#include "voxatlas/codec/animated_image.hpp"

#include <fmt/format.h>

#include <cassert>
#include <optional>
#include <string>
#include <utility>

#include "voxatlas/codec/detail/integrity.hpp"
#include "voxatlas/codec/detail/stored_frames.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas {
namespace {

class Compositor final : public AnimatedImage {
public:
    Compositor(detail::StoredFrames stored, std::string_view file)
        : stored_(std::move(stored)), file_(file) {}

    [[nodiscard]] int width() const override { return stored_.width; }
    [[nodiscard]] int height() const override { return stored_.height; }
    [[nodiscard]] std::uint32_t plays() const override { return stored_.plays; }

    [[nodiscard]] std::vector<std::uint32_t> durations_ms() const override {
        std::vector<std::uint32_t> durations;
        durations.reserve(stored_.frames.size());
        for (const detail::StoredFrame& frame : stored_.frames) durations.push_back(frame.duration_ms);
        return durations;
    }

    [[nodiscard]] Image next_frame() override {
        assert(next_ < stored_.frames.size());
        const detail::StoredFrame& frame = stored_.frames[next_];
        const Rect area = frame.area;
        const std::string label =
            stored_.frames.size() == 1 ? std::string(file_) : fmt::format("{}: frame {}", file_, next_);
        const Image pixels = frame.decode(label);
        if (pixels.width != area.width || pixels.height != area.height)
            throw Error(fmt::format("{}: damaged: its pixels are not of the size that it states", label));

        const bool is_first = next_++ == 0;
        if (is_first) canvas_ = Image(width(), height());
        Image shown = canvas_;
        const bool blends = frame.blends && !is_first;
        paste(shown, blends ? draw_over(crop(canvas_, area), pixels) : pixels, area.x, area.y);
        switch (frame.disposal) {
            case detail::Disposal::keep: paste(canvas_, crop(shown, area), area.x, area.y); break;
            case detail::Disposal::clear:
                paste(canvas_, Image(area.width, area.height), area.x, area.y);
                break;
            case detail::Disposal::restore: break;
        }
        return shown;
    }

private:
    detail::StoredFrames stored_;
    std::string_view file_;
    std::size_t next_ = 0;
    Image canvas_;  // What the next frame is drawn on.
};

std::optional<detail::StoredFrames> read_stored_frames(ByteSpan bytes, std::string_view file) {
    const std::optional<ImageFormat> format = image_format(bytes);
    if (format == ImageFormat::gif) return detail::read_gif_frames(bytes, file);
    if (format == ImageFormat::webp) return detail::read_webp_frames(bytes, file);
    if (format == ImageFormat::png) return detail::read_apng_frames(bytes, file);
    return std::nullopt;
}

void require_playable(const detail::StoredFrames& stored, std::string_view file) {
    if (stored.frames.empty()) throw Error(fmt::format("{}: damaged: it has no frame", file));
    if (const auto problem = detail::image_size_problem(stored.width, stored.height))
        throw Error(fmt::format("{}: {}", file, *problem));
    const std::uint64_t frame_bytes = sizeof(Rgba) * stored.width * stored.height;
    if (stored.frames.size() > limits::kUnpackedBytes / frame_bytes) {
        throw Error(fmt::format("{}: its {} frames of {}x{} are past the limit of {} GiB; split it", file,
                                stored.frames.size(), stored.width, stored.height,
                                limits::kUnpackedBytes >> 30));
    }
    for (std::size_t number = 0; number < stored.frames.size(); ++number) {
        const Rect area = stored.frames[number].area;
        if (area.x + area.width > stored.width || area.y + area.height > stored.height) {
            throw Error(fmt::format("{}: frame {}: damaged: it lies outside the {}x{} image", file, number,
                                    stored.width, stored.height));
        }
    }
}

}  // namespace

std::unique_ptr<AnimatedImage> AnimatedImage::open(ByteSpan bytes, std::string_view file) {
    std::optional<detail::StoredFrames> stored = read_stored_frames(bytes, file);
    if (!stored) return nullptr;
    require_playable(*stored, file);
    return std::make_unique<Compositor>(std::move(*stored), file);
}

}  // namespace voxatlas
