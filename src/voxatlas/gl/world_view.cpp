#include "voxatlas/gl/world_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/gl/picture.hpp"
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

DrawOptions draw_options_of(const FrameOptions& frame, bool usual_shadows) {
    return {.size = frame.size,
            .wireframe = frame.wireframe,
            .background = frame.background,
            .time_of_day = frame.time_of_day,
            .brightness = frame.brightness,
            .seconds = frame.seconds,
            .shadows = frame.shadows.value_or(usual_shadows),
            .highlighted = {frame.highlighted.begin(), frame.highlighted.end()}};
}

LayerRange layers_of(const FrameOptions& frame) {
    const LayerRange all;
    return {std::clamp(frame.lowest_layer.value_or(all.low), all.low, all.high),
            std::clamp(frame.highest_layer.value_or(all.high), all.low, all.high)};
}

/// Binds the caller's framebuffers again when it ends.
class BoundFramebuffers {
public:
    explicit BoundFramebuffers(const Context& context)
        : gl_(detail::api_of(context)),
          drawn_(detail::get_integer(gl_, GL_DRAW_FRAMEBUFFER_BINDING)),
          read_(detail::get_integer(gl_, GL_READ_FRAMEBUFFER_BINDING)) {}
    BoundFramebuffers(const BoundFramebuffers&) = delete;
    BoundFramebuffers& operator=(const BoundFramebuffers&) = delete;
    ~BoundFramebuffers() {
        gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn_);
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, read_);
    }

private:
    const detail::Api& gl_;
    GLuint drawn_;
    GLuint read_;
};

}  // namespace

struct WorldView::State : WorldRenderer {
    State(const Context& its_context, VoxelWorld its_world, const TexturePack& pack,
          const WorldRendererOptions& options)
        : WorldRenderer(its_context, its_world.state_->world, pack.theme_, options),
          context(its_context),
          voxels(std::move(its_world)) {}

    const Context& context;
    bool is_software = context.is_software();
    VoxelWorld voxels;
};

WorldView::WorldView(const Context& context, const VoxelWorld& world, const TexturePack& pack,
                     const WorldViewOptions& options) {
    require_valid(options);
    state_ = std::make_unique<State>(context, world, pack,
                                     WorldRendererOptions{.distance = options.distance,
                                                          .lod_pixels = options.lod_pixels,
                                                          .moving = !options.still,
                                                          .threads = options.threads,
                                                          .workers = options.workers});
}

WorldView::WorldView(WorldView&& other) noexcept = default;
WorldView& WorldView::operator=(WorldView&& other) noexcept = default;
WorldView::~WorldView() = default;

std::size_t WorldView::update(const Camera& camera, const FrameOptions& frame) {
    require_valid(camera);
    if (frame.size.x <= 0 || frame.size.y <= 0) return 0;
    state_->set_layers(layers_of(frame));
    if (frame.wait) {
        state_->settle(camera, frame.size);
    } else {
        state_->update(camera, frame.size);
    }
    return state_->scene_stats().columns_waiting;
}

void WorldView::draw(const Camera& camera, const FrameOptions& frame) {
    update(camera, frame);
    state_->draw(camera, draw_options_of(frame, !state_->is_software), frame.billboards);
}

Image WorldView::draw_image(const Camera& camera, const FrameOptions& frame) {
    constexpr int kImageSamples = 4;
    require_valid(camera);
    if (std::min(frame.size.x, frame.size.y) < 1 ||
        std::max(frame.size.x, frame.size.y) > limits::kImageSide) {
        throw Error(fmt::format("size: an image of {}x{} pixels; each side must be 1 to {}", frame.size.x,
                                frame.size.y, limits::kImageSide));
    }
    state_->set_layers(layers_of(frame));
    const BoundFramebuffers callers(state_->context);
    const auto billboards = [&] { return std::vector(frame.billboards.begin(), frame.billboards.end()); };
    return draw_picture(
        state_->context, *state_, camera,
        {.draw = draw_options_of(frame, true), .samples = kImageSamples, .billboards = billboards});
}

glm::mat4 WorldView::view_projection() const { return state_->render_stats().view_projection; }

bool WorldView::is_complete() const { return state_->is_complete(); }

void WorldView::set_pack(const TexturePack& pack) { state_->set_theme(pack.theme_); }

void WorldView::set_block(glm::ivec3 position, std::string_view state) {
    state_->voxels.set_block(position, state);
}

}  // namespace voxatlas::gl
