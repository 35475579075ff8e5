#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <memory>

#include "voxatlas/gl/context.hpp"
#include "voxatlas/sprites/sprite.hpp"

namespace voxatlas::gl {

/// How a sprite's colour meets what is already drawn.
enum class SpriteBlend {
    normal,
    add,       ///< For fire and light.
    multiply,  ///< For shadows.
    screen,    ///< Brightens, and never past white.
};

/// How a sprite is sampled when it is scaled or turned.
enum class SpriteFilter {
    pixel_art,  ///< Sharp when enlarged, smooth when shrunk.
    nearest,
    linear,
};

/// Where a sprite goes, in pixels from the framebuffer's top left. Everything turns and scales about a
/// point of the untrimmed frame, so an animation stays still however its frames were trimmed.
struct Placement {
    glm::vec2 position{0};  ///< Of the pivot; rounded to whole pixels.
    glm::vec2 pivot{0};     ///< From the frame's own pivot, or from its top left corner if it has none.
    glm::vec2 scale{1};     ///< Negative to flip.
    float rotation = 0;     ///< Degrees, clockwise.
    Rgba tint = kWhite;
    SpriteBlend blend = SpriteBlend::normal;
    SpriteFilter filter = SpriteFilter::pixel_art;
};

struct SpriteBatchOptions {
    int page_side = 2048;  ///< Halved until the budget holds four pages.
    /// For its textures. They go past it only between add() and a draw that needs more at once.
    std::size_t budget_bytes = std::size_t{256} << 20;
};

struct SpriteBatchStats {
    int draw_calls = 0;  ///< Of the last draw.
    std::size_t pages = 0;
    std::size_t page_bytes = 0;
};

/// Draws sprites in the order that they were added, with one call for each run that has one texture page,
/// blend mode and filter.
///
///     batch.add(*library.sprite(frame), {.position = {100, 80}});
///     batch.draw({width, height});
///
/// A frame is uploaded when it is first added, and its page is freed after its frames are unloaded, or when
/// the budget is full and it was used longest ago.
/// It changes the state that Context lists, and obeys your scissor test. For sprites in the voxel world, give
/// a WorldView billboards.
class SpriteBatch {
public:
    explicit SpriteBatch(const Context& context, const SpriteBatchOptions& options = {});
    ~SpriteBatch();

    /// An empty frame draws nothing. @throws Error if a frame is larger than the driver allows.
    void add(const Sprite& sprite, const Placement& placement);
    /// For draw_in_depth(). `from_frame` maps the untrimmed frame's pixels (x, y, 0, 1) to clip space.
    void add(const Sprite& sprite, const glm::mat4& from_frame, Rgba tint,
             SpriteBlend blend = SpriteBlend::normal, SpriteFilter filter = SpriteFilter::pixel_art);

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
