#pragma once

#include <memory>
#include <optional>

#include "voxatlas/gl/context.hpp"
#include "voxatlas/gl/world_view.hpp"

// Drawing with no window or display. It needs EGL, so it is a library of its own: `voxatlas::headless`.
// Where there is none, as on Windows and macOS, it opens a hidden window with GLFW, on the main thread only.
namespace voxatlas::gl {

/// An OpenGL 3.3 context, on a GPU if there is one and in software if not. It is current on this thread until
/// it is destroyed there; then the EGL context that was current before is so again. Each thread may have its
/// own. Do not fork while one lives.
///
///     const gl::Headless headless;
///     gl::WorldView view(headless.context(), world, pack, {.still = true});
///     write_png("view.png", view.draw_image(camera, {.size = {640, 360}}));
class Headless {
public:
    /// @throws Error if no driver offers one, or a GLX context is current on this thread.
    Headless();
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;
    ~Headless();

    [[nodiscard]] const Context& context() const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

struct RenderOptions {
    std::optional<Camera> camera = std::nullopt;  ///< Left out: the world's opening_camera().
    WorldViewOptions view{};                      ///< `still` is always on.
    FrameOptions frame{};
};

/// One whole picture, in a context that is made for it. For many pictures of one world, keep a WorldView.
///
///     write_png("house.png", gl::render(VoxelWorld::open("house.schem"), TexturePack::builtin()));
///
/// @throws Error as Headless and WorldView do.
[[nodiscard]] Image render(const VoxelWorld& world, const TexturePack& pack,
                           const RenderOptions& options = {});

}  // namespace voxatlas::gl
