#include "app/viewer/adaptive_detail.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "app/stopwatch.hpp"

namespace voxatlas::app {

void AdaptiveDetail::draw_frame(gl::WorldRenderer& renderer, const Camera& camera,
                                const std::function<void()>& draw) {
    constexpr double kLeastStep = 1e-3;  // Blocks a frame. A glide never quite ends.
    const bool software = window_.context().is_software();
    const double cpu_seconds = milliseconds_of([&] {
                                   timer_.begin();
                                   draw();
                                   timer_.end();
                                   // A software driver would do most of its work in the swap.
                                   if (software) window_.context().finish();
                               }) /
                               1000;
    const bool moved = glm::distance(camera.position, last_camera_.position) > kLeastStep ||
                       camera.forward() != last_camera_.forward();
    last_camera_ = camera;
    governor_.note_frame({.elapsed = window_.input().elapsed,
                          .cost = std::max(cpu_seconds, timer_.seconds()),
                          .budget = window_.refresh_period(),
                          .moved = moved,
                          .complete = renderer.is_complete()});
    renderer.set_landscape_pixels(governor_.cell_pixels());
}

}  // namespace voxatlas::app
