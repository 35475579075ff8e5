#include "voxatlas/gl/world_renderer.hpp"

#include <utility>

namespace voxatlas::gl {

WorldRenderer::WorldRenderer(const Context& context, std::shared_ptr<World> world,
                             std::shared_ptr<const Theme> theme, const WorldRendererOptions& options)
    : software_(context.is_software()), renderer_(context, {.warn = options.warn}), theme_(std::move(theme)) {
    renderer_.set_theme(theme_);
    set_world(std::move(world), options);
}

void WorldRenderer::set_world(std::shared_ptr<World> world, const WorldRendererOptions& options) {
    const bool streams = world->source().streams() && !options.whole;
    scene_ = std::make_unique<Scene>(
        std::move(world),
        SceneOptions{.mesher = options.mesher,
                     .distance = streams ? options.distance.value_or(kStreamingDistance) : options.distance,
                     .light = options.light,
                     .threads = options.threads,
                     .workers = options.workers,
                     .registry = (next_theme_ ? next_theme_ : theme_)->registry,
                     .layers = options.layers});
    lod_policy_ = {
        .cell_pixels = options.lod_pixels, .streams = streams, .slow_frames = software_ && options.moving};
    updated_ = false;
    renderer_.clear_world();
    style_ = scene_->style();
    next_meshes_.clear();
    show_next_theme_if_ready();
}

void WorldRenderer::set_theme(std::shared_ptr<const Theme> theme) {
    renderer_.require_fits(*theme);
    scene_->set_registry(theme->registry);
    next_theme_ = std::move(theme);
    show_next_theme_if_ready();
}

void WorldRenderer::show_next_theme_if_ready() {
    if (!next_theme_ || scene_->has_outdated_meshes()) return;
    theme_ = std::exchange(next_theme_, nullptr);
    renderer_.set_theme(theme_);
    style_ = scene_->style();
    for (const ColumnMesh& mesh : std::exchange(next_meshes_, {})) renderer_.set_mesh(mesh);
}

void WorldRenderer::begin_update(const Camera& camera, glm::ivec2 size) {
    const std::optional<LodRange> range = lod_policy_.range_for(camera, size.y);
    scene_->set_lod(range.value_or(LodRange()));
    full_detail_within_ = range ? std::optional(range->full_within) : std::nullopt;
    updated_ = true;
}

Scene::MeshSink WorldRenderer::upload() {
    return [this](const ColumnMesh& mesh) {
        if (next_theme_) {
            next_meshes_.push_back(mesh);
        } else {
            renderer_.set_mesh(mesh);
        }
    };
}

void WorldRenderer::update(const Camera& camera, glm::ivec2 size) {
    begin_update(camera, size);
    scene_->update(camera.position, upload());
    show_next_theme_if_ready();
}

void WorldRenderer::settle(const Camera& camera, glm::ivec2 size, const Progress& progress) {
    begin_update(camera, size);
    scene_->settle(camera.position, upload(), progress);
    show_next_theme_if_ready();
    // draw() looks at the block that the eye is in, which a large build may have pushed out of memory.
    static_cast<void>(world().column(column_of(glm::floor(camera.position))));
}

void WorldRenderer::draw(const Camera& camera, const DrawOptions& options,
                         std::span<const Billboard> billboards) {
    const glm::ivec3 eye(glm::floor(camera.position));
    const ViewConditions conditions{
        .fog_distance = distance(),
        .full_detail_within = full_detail_within_,
        .small_blocks_from = lod_policy_.small_blocks_from(camera, options.size.y),
        .underwater = scene_->layers().contains(eye.y) && world().loaded_block(eye).fluid == Fluid::water,
        .environment = world().source().environment()};
    renderer_.draw(camera, blocks(), options, conditions, billboards);
}

}  // namespace voxatlas::gl
