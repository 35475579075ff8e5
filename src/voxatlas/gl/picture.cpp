#include "voxatlas/gl/picture.hpp"

#include <algorithm>

#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/scene/map_pieces.hpp"
#include "voxatlas/scene/view_wedge.hpp"

namespace voxatlas::gl {
namespace {

constexpr int kBandPixels = 32 << 20;

int pieces_in(int length, int piece) { return (length + piece - 1) / piece; }

// The pieces are about equal, so that none is mostly outside the picture. Their sides are even, since a GPU
// chooses mip levels for squares of 2 x 2 pixels.
glm::ivec2 piece_size_for(glm::ivec2 picture, glm::ivec2 largest) {
    largest.y = std::min(largest.y, kBandPixels / picture.x);
    glm::ivec2 size;
    for (int axis = 0; axis < 2; ++axis) {
        const int count = pieces_in(picture[axis], largest[axis]);
        size[axis] = count == 1 ? picture[axis] : 2 * pieces_in(picture[axis], 2 * count);
    }
    return size;
}

/// Lets a renderer load all of its world again, however the picture ends.
class AreaReset {
public:
    explicit AreaReset(WorldRenderer& renderer) : renderer_(renderer) {}
    AreaReset(const AreaReset&) = delete;
    AreaReset& operator=(const AreaReset&) = delete;
    ~AreaReset() { renderer_.set_area({}); }

private:
    WorldRenderer& renderer_;
};

}  // namespace

std::size_t draw_in_bands(const Context& context, WorldRenderer& renderer, const Camera& camera,
                          const PictureOptions& options, const std::function<void(const Image&)>& take_band) {
    DrawOptions draw = options.draw;
    glm::ivec2 largest(options.largest_piece);
    std::optional<MapPieces> map;
    const Sky sky = sky_of(renderer.world().source().environment(), draw.time_of_day);
    std::optional<glm::dvec3> to_sun;
    if (draw.shadows && sky.shadow > 0) to_sun = sky.to_shine;
    if (options.blocks && camera.ortho_height) {
        map.emplace(camera, draw.size, *options.blocks, renderer.coarsest_level(camera, draw.size), to_sun);
        if (!map->is_needed()) map.reset();
    }
    if (map) largest = glm::min(largest, map->largest_piece());
    const glm::ivec2 piece = piece_size_for(draw.size, largest);
    const glm::ivec2 count(pieces_in(draw.size.x, piece.x), pieces_in(draw.size.y, piece.y));

    const AreaReset reset(renderer);
    const Offscreen target(context, piece, options.samples);
    if (options.only_in_view && renderer.distance())
        renderer.set_area(columns_in_view(camera, draw.aspect(), to_sun));
    if (!map) renderer.settle(camera, draw.size, options.progress);
    std::size_t quads = 0;
    for (int row = 0; row < count.y; ++row) {
        // As OpenGL counts them, from the bottom: the first band is the one that sticks out.
        const int top = draw.size.y - (count.y - row) * piece.y;
        const int outside = std::max(-top, 0);
        Image band(draw.size.x, piece.y - outside);
        for (int column = 0; column < count.x; ++column) {
            if (options.progress && count != glm::ivec2(1))
                options.progress(row * count.x + column, static_cast<std::size_t>(count.x) * count.y);
            const Rect area{column * piece.x, top, piece.x, piece.y};
            draw.piece = area;
            if (map) {
                renderer.set_area(map->columns_for(area));
                renderer.settle(camera, draw.size);
                draw.shadow_area = map->sphere_round(area);
            }
            renderer.draw(camera, draw, options.billboards ? options.billboards() : std::vector<Billboard>());
            quads += renderer.render_stats().quads_drawn;
            const Rect inside{0, outside, std::min(piece.x, draw.size.x - area.x), band.height};
            paste(band, crop(target.read(), inside), area.x, 0);
        }
        take_band(band);
    }
    return quads;
}

Image draw_picture(const Context& context, WorldRenderer& renderer, const Camera& camera,
                   const PictureOptions& options) {
    Image picture(options.draw.size.x, options.draw.size.y);
    int top = 0;
    draw_in_bands(context, renderer, camera, options, [&](const Image& band) {
        paste(picture, band, 0, top);
        top += band.height;
    });
    return picture;
}

}  // namespace voxatlas::gl
