#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::gl {

struct PictureOptions {
    DrawOptions draw;  ///< Its size may be larger than any framebuffer.
    int samples = 0;   ///< As Offscreen takes them.
    /// A tight box round the world's blocks. With it, an orthographic picture holds only the meshes of the
    /// piece that it is drawing, so its memory does not grow with the world.
    std::optional<Box> blocks;
    /// Loads only the columns of a landscape that the picture needs. The renderer drops its others.
    bool only_in_view = false;
    int largest_piece = 2048;  ///< In pixels a side.
    /// Called once the meshes are ready.
    std::function<std::vector<Billboard>()> billboards;
    Progress progress;
};

/// Meshes and draws a still picture piece by piece. `take_band` is given its rows from the top, a band at a
/// time. Returns how many quads were drawn. Leaves no framebuffer of the caller's bound.
std::size_t draw_in_bands(const Context& context, WorldRenderer& renderer, const Camera& camera,
                          const PictureOptions& options, const std::function<void(const Image&)>& take_band);

/// The same, into one image.
[[nodiscard]] Image draw_picture(const Context& context, WorldRenderer& renderer, const Camera& camera,
                                 const PictureOptions& options);

}  // namespace voxatlas::gl
