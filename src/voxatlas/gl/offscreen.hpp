#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "voxatlas/gl/context.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas::gl {

/// A framebuffer with colour and depth, for drawing with no window.
class Offscreen {
public:
    /// Binds it. `samples` is 0 for no multisampling, and is lowered to what the driver has.
    /// @throws Error if it is empty, or larger than the driver allows.
    Offscreen(const Context& context, glm::ivec2 size, int samples = 0);
    ~Offscreen();

    /// What has been drawn, with straight alpha.
    [[nodiscard]] Image read() const;

private:
    struct Target;

    const Context& context_;
    glm::ivec2 size_;
    std::unique_ptr<Target> drawn_, resolved_;
};

/// Fills the bound framebuffer with one colour, premultiplied, and resets its depth.
void clear(const Context& context, Rgba colour);

/// The framebuffer that is bound for reading, top row first and with its alpha as it is.
[[nodiscard]] Image read_pixels(const Context& context, glm::ivec2 size);

}  // namespace voxatlas::gl
