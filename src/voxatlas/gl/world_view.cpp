#include "voxatlas/gl/world_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::gl {
namespace {

void require_valid(const WorldViewOptions& options) {
    const double distance = options.distance.value_or(1), pixels = options.lod_pixels.value_or(0);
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

struct WorldView::State {
    State(const Context& context, const voxatlas::detail::OpenWorld& open, const WorldViewOptions& options)
        : distance(open.start ? options.distance.value_or(kStreamingDistance) : options.distance),
          wishes{open.start.has_value(), context.is_software(), options.lod_pixels},
          renderer(context),
          scene(open.world, {.distance = distance, .threads = options.threads}) {}

    std::optional<double> distance;
    DetailWishes wishes;
    Renderer renderer;
    Scene scene;
    Scene::MeshSink upload = [this](const ColumnMesh& mesh) { renderer.set_mesh(mesh); };
    bool complete = false;
};

WorldView::WorldView(const Context& context, const VoxelWorld& world, const TexturePack& pack,
                     const WorldViewOptions& options) {
    require_valid(options);
    state_ = std::make_unique<State>(context, *world.state_, options);
    set_pack(pack);
}

WorldView::WorldView(WorldView&& other) noexcept = default;
WorldView& WorldView::operator=(WorldView&& other) noexcept = default;
WorldView::~WorldView() = default;

void WorldView::draw(const Camera& camera, const FrameOptions& frame) {
    require_valid(camera);
    if (frame.size.x <= 0 || frame.size.y <= 0) return;
    State& state = *state_;
    DrawOptions options{.size = frame.size,
                        .background = frame.background,
                        .fog_distance = state.distance,
                        .time_of_day = frame.time_of_day,
                        .brightness = frame.brightness,
                        .seconds = frame.seconds};
    if (state.wishes.cell_pixels != 0.0) {
        const Detail detail = Detail::for_view(camera, frame.size.y, state.wishes);
        state.scene.set_detail(detail);
        options.full_detail_within = detail.full_within;
    }
    frame.wait ? state.scene.settle(camera.position, state.upload)
               : state.scene.update(camera.position, state.upload);
    state.complete = state.scene.stats().columns_waiting == 0;

    const World& world = state.scene.world();
    const glm::ivec3 eye(glm::floor(camera.position));
    options.underwater = world.blocks()[block_in(world.loaded_column(column_of(eye)).get(), eye)].liquid;
    state.renderer.draw(camera, world.blocks(), options, frame.billboards);
}

glm::mat4 WorldView::view_projection() const { return state_->renderer.stats().view_projection; }

bool WorldView::is_complete() const { return state_->complete; }

void WorldView::set_pack(const TexturePack& pack) { state_->renderer.set_theme(pack.theme_); }

void WorldView::set_block(glm::ivec3 position, std::string_view state) {
    if (!kWholeWorld.contains(position)) {
        throw Error(fmt::format("block {},{},{} lies more than {} from the origin", position.x, position.y,
                                position.z, limits::kCoordinate));
    }
    state_->scene.set_block(position, state_->scene.world().blocks().intern(state), state_->upload);
}

}  // namespace voxatlas::gl
