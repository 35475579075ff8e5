#include "voxatlas/gl/offscreen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::gl {

struct Offscreen::Target {
    Target(const detail::Api& gl, glm::ivec2 size, int samples) : framebuffer(gl), colour(gl), depth(gl) {
        gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        const auto attach = [&](const detail::Renderbuffer& buffer, GLenum format, GLenum attachment) {
            gl.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
            gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
            gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
        };
        attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(fmt::format("the driver cannot draw {}x{} pixels with {} samples; ask for fewer",
                                    size.x, size.y, samples));
        }
    }

    detail::Framebuffer framebuffer;
    detail::Renderbuffer colour, depth;
};

Offscreen::Offscreen(const Context& context, glm::ivec2 size, int samples) : context_(context), size_(size) {
    const detail::Api& gl = detail::api_of(context);
    std::array<GLint, 2> viewport{};
    gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    const int limit = std::min({detail::get_integer(gl, GL_MAX_RENDERBUFFER_SIZE), viewport[0], viewport[1]});
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limit) {
        throw Error(fmt::format("the picture is {}x{}, and this driver draws from 1 to {} pixels a side",
                                size.x, size.y, limit));
    }
    samples = samples < 2 ? 0 : std::min(samples, detail::get_integer(gl, GL_MAX_SAMPLES));
    if (samples > 0) resolved_ = std::make_unique<Target>(gl, size, 0);
    drawn_ = std::make_unique<Target>(gl, size, samples);
}

Offscreen::~Offscreen() = default;

Image Offscreen::read() const {
    const detail::Api& gl = detail::api_of(context_);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, drawn_->framebuffer.name());
    if (resolved_) {
        gl.Disable(GL_SCISSOR_TEST);
        gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_->framebuffer.name());
        gl.BlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, resolved_->framebuffer.name());
    }
    Image image = read_pixels(context_, size_);
    gl.BindFramebuffer(GL_FRAMEBUFFER, drawn_->framebuffer.name());
    context_.check_errors();
    for (Rgba& pixel : image.pixels) {
        if (pixel.a == 0 || pixel.a == 255) continue;
        for (std::uint8_t* level : {&pixel.r, &pixel.g, &pixel.b})
            *level = std::min(255, (*level * 255 + pixel.a / 2) / pixel.a);
    }
    return image;
}

void clear(const Context& context, Rgba colour) {
    const detail::Api& gl = detail::api_of(context);
    const glm::vec4 levels = glm::vec4(colour.r, colour.g, colour.b, 255) * (colour.a / (255.0F * 255.0F));
    detail::reset_pipeline(gl);
    gl.Disable(GL_SCISSOR_TEST);
    gl.DepthMask(GL_TRUE);
    gl.ClearColor(levels.r, levels.g, levels.b, levels.a);
    gl.ClearDepth(1);
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Image read_pixels(const Context& context, glm::ivec2 size) {
    Image image(size.x, size.y);
    detail::reset_packing(detail::api_of(context));
    detail::api_of(context).ReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    flip_rows(image);
    return image;
}

}  // namespace voxatlas::gl
