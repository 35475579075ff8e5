#include "support/stage.hpp"

#include <array>

#include "support/graphics.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::test {

Stage::Stage(const gl::RendererOptions& options) : renderer_(shared_context(), options) {}

void Stage::show(const std::shared_ptr<const ChunkSource>& source, const MesherOptions& mesher) {
    stream(source, {.mesher = mesher, .distance = {}, .registry = source->blocks().registry()})
        ->settle({0, 0, 0}, sink());
}

Scene::MeshSink Stage::sink() {
    return [this](const ColumnMesh& mesh) { renderer_.set_mesh(mesh); };
}

std::unique_ptr<Scene> Stage::stream(const std::shared_ptr<const ChunkSource>& source,
                                     const SceneOptions& options) {
    source_ = source;
    renderer_.clear_world();
    return std::make_unique<Scene>(std::make_shared<World>(source), options);
}

Image Stage::draw(const Theme& theme, const Camera& camera, const gl::DrawOptions& options, int samples) {
    renderer_.set_theme(std::make_shared<const Theme>(theme));
    return draw(camera, options, samples);
}

Image Stage::draw(const Camera& camera, const gl::DrawOptions& options, int samples) {
    const gl::Offscreen target(shared_context(), options.size, samples);
    renderer_.draw(camera, source_->blocks(), options);
    return target.read();
}

Camera camera_facing(Face face, const Box& box) {
    constexpr std::array<double, 6> kYaws{270, 90, 0, 0, 0, 180};
    const glm::dvec3 size(box.size()), normal(normal_of(face));
    return {.position = glm::dvec3(box.min) + size / 2.0 + normal * size,
            .yaw = kYaws[index_of(face)],
            .pitch = -90 * normal.y,
            .ortho_height = axis_of(face) == 1 ? size.z : size.y};
}

}  // namespace voxatlas::test
