#include "voxatlas/gl/world_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::gl {
namespace {

void require_valid(const WorldViewOptions& options) {
    const double distance = options.distance.value_or(1);
    const double pixels = options.lod_pixels.value_or(0);
    if (!std::isfinite(distance) || distance < 1 || distance > limits::kViewDistance)
        throw Error(fmt::format("distance: {} is not from 1 to {}", distance, limits::kViewDistance));
    if (!std::isfinite(pixels) || pixels < 0)
        throw Error(fmt::format("lod_pixels: {} is not 0 or more", pixels));
}

void require_valid(const Camera& camera) {
    const bool placed =
        glm::all(glm::lessThanEqual(glm::abs(camera.position), glm::dvec3(limits::kCoordinate)));
    const bool sees = camera.ortho_height ? *camera.ortho_height > 0 : camera.fov > 0 && camera.fov < 180;
    if (placed && sees && std::isfinite(camera.yaw + camera.pitch + camera.half_height(1))) return;
    throw Error(fmt::format(
        "camera: it must be finite, within {} of the origin, and see more than 0 and less than 180 degrees",
        limits::kCoordinate));
}

}  // namespace

struct WorldView::State : WorldRenderer {
    using WorldRenderer::WorldRenderer;
};

WorldView::WorldView(const Context& context, const VoxelWorld& world, const TexturePack& pack,
                     const WorldViewOptions& options) {
    require_valid(options);
    state_ = std::make_unique<State>(
        context, world.state_->world, pack.theme_,
        WorldRendererOptions{
            .distance = options.distance, .lod_pixels = options.lod_pixels, .threads = options.threads});
}

WorldView::WorldView(WorldView&& other) noexcept = default;
WorldView& WorldView::operator=(WorldView&& other) noexcept = default;
WorldView::~WorldView() = default;

void WorldView::draw(const Camera& camera, const FrameOptions& frame) {
    require_valid(camera);
    if (frame.size.x <= 0 || frame.size.y <= 0) return;
    if (frame.wait) {
        state_->settle(camera, frame.size);
    } else {
        state_->update(camera, frame.size);
    }
    state_->draw(camera,
                 {.size = frame.size,
                  .background = frame.background,
                  .time_of_day = frame.time_of_day,
                  .brightness = frame.brightness,
                  .seconds = frame.seconds},
                 frame.billboards);
}

glm::mat4 WorldView::view_projection() const { return state_->render_stats().view_projection; }

bool WorldView::is_complete() const { return state_->is_complete(); }

void WorldView::set_pack(const TexturePack& pack) { state_->set_theme(pack.theme_); }

void WorldView::set_block(glm::ivec3 position, std::string_view state) {
    if (!kWholeWorld.contains(position)) {
        throw Error(fmt::format("block {},{},{} lies more than {} from the origin", position.x, position.y,
                                position.z, limits::kCoordinate));
    }
    World& world = state_->world();
    world.set_block(position, world.blocks().intern(state));
}

}  // namespace voxatlas::gl
