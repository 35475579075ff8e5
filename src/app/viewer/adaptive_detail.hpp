#pragma once

#include <functional>

#include "app/viewer/window.hpp"
#include "voxatlas/gl/gpu_timer.hpp"
#include "voxatlas/gl/world_renderer.hpp"
#include "voxatlas/scene/detail_governor.hpp"

namespace voxatlas::app {

/// Times the window's frames, and gives the renderer the finest detail that holds their rate.
class AdaptiveDetail {
public:
    explicit AdaptiveDetail(Window& window)
        : window_(window), timer_(window.context()), governor_(window.context().is_software()) {}

    /// Calls `draw`, which draws one frame of `renderer` from `camera`.
    void draw_frame(gl::WorldRenderer& renderer, const Camera& camera, const std::function<void()>& draw);

private:
    Window& window_;
    gl::GpuTimer timer_;
    DetailGovernor governor_;
    Camera last_camera_;
};

}  // namespace voxatlas::app
