#pragma once

#include <memory>

#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::test {

/// A Renderer on the shared context, with one world's meshes in it.
class Stage {
public:
    explicit Stage(const gl::RendererOptions& options = {});

    /// Replaces the world.
    void show(const std::shared_ptr<const ChunkSource>& source, const MesherOptions& mesher = {});
    /// The same, but the caller updates the scene, with sink().
    [[nodiscard]] std::unique_ptr<Scene> stream(const std::shared_ptr<const ChunkSource>& source,
                                                const SceneOptions& options);
    [[nodiscard]] Scene::MeshSink sink();
    [[nodiscard]] Image draw(const Theme& theme, const Camera& camera, const gl::DrawOptions& options,
                             int samples = 0);
    /// In the theme that the renderer already has.
    [[nodiscard]] Image draw(const Camera& camera, const gl::DrawOptions& options, int samples = 0);

    gl::Renderer& renderer() { return renderer_; }

private:
    gl::Renderer renderer_;
    std::shared_ptr<const ChunkSource> source_;
};

/// Orthographic, looking squarely at one side of `box` from outside, with that side upright and as high as
/// the picture.
[[nodiscard]] Camera camera_facing(Face face, const Box& box);

}  // namespace voxatlas::test
