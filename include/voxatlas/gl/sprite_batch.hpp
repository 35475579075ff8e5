#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <memory>

#include "voxatlas/gl/context.hpp"
#include "voxatlas/sprites/sprite.hpp"

namespace voxatlas::gl {

/// Where a sprite goes, in pixels from the framebuffer's top left. Everything turns and scales about a
/// point of the untrimmed frame, so an animation stays still however its frames were trimmed.
struct Placement {
    glm::vec2 position{0};  ///< Of the pivot; rounded to whole pixels.
    glm::vec2 pivot{0};     ///< In the untrimmed frame.
    glm::vec2 scale{1};     ///< Negative to flip.
    float rotation = 0;     ///< Degrees, clockwise.
    Rgba tint = kWhite;
};

struct SpriteBatchOptions {
    int page_side = 2048;
};

struct SpriteBatchStats {
    int draw_calls = 0;  ///< Of the last draw.
    std::size_t pages = 0;
};

/// Draws sprites in the order that they were added, with one call for each run from one texture page.
///
///     batch.add(*library.sprite(frame), {.position = {100, 80}});
///     batch.draw({width, height});
///
/// A frame is uploaded when it is first added, and its page is freed after its frames are unloaded.
/// It changes the state that Context lists, and obeys your scissor test. For sprites in the voxel world, give
/// a WorldView billboards.
class SpriteBatch {
public:
    explicit SpriteBatch(const Context& context, const SpriteBatchOptions& options = {});
    ~SpriteBatch();

    /// An empty frame draws nothing. @throws Error if a frame is larger than the driver allows.
    void add(const Sprite& sprite, const Placement& placement);
    /// For draw_in_depth(). `from_frame` maps the untrimmed frame's pixels (x, y, 0, 1) to clip space.
    void add(const Sprite& sprite, const glm::mat4& from_frame, Rgba tint);

    /// Draws over the bound framebuffer, and empties the batch.
    void draw(glm::ivec2 framebuffer_size);
    /// The same for sprites that were added in clip space, tested against the depth buffer and written to it.
    void draw_in_depth();

    [[nodiscard]] SpriteBatchStats stats() const;

private:
    struct State;

    void flush(float least_alpha);

    std::unique_ptr<State> state_;
};

}  // namespace voxatlas::gl
