// What headless_egl.cpp and headless_glfw.cpp share. The library holds one of the two.

#include "voxatlas/gl/headless.hpp"

#include <algorithm>

namespace voxatlas::gl {

Image render(const VoxelWorld& world, const TexturePack& pack, const RenderOptions& options) {
    WorldViewOptions still = options.view;
    still.still = true;
    const FrameOptions& frame = options.frame;
    // A size that is no size is refused in draw_image(), by its name.
    const double aspect = static_cast<double>(std::max(frame.size.x, 1)) / std::max(frame.size.y, 1);
    const Camera camera = options.camera ? *options.camera : world.opening_camera(aspect);
    const Headless headless;
    return WorldView(headless.context(), world, pack, still).draw_image(camera, frame);
}

}  // namespace voxatlas::gl
