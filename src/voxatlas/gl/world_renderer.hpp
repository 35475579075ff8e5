#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/scene.hpp"

namespace voxatlas::gl {

/// The radius of the view over terrain or a save, unless another is asked for.
inline constexpr double kStreamingDistance = 256;

/// How one world is shown.
struct WorldRendererOptions {
    /// The view's radius in blocks. Left out: kStreamingDistance if the world streams, else all of it.
    std::optional<double> distance;
    std::optional<double> lod_pixels;  ///< As LodPolicy::cell_pixels.
    bool whole = false;                ///< Show a save as a build is shown, though it would stream.
    bool moving = true;                ///< False for a still picture, which has time for finer cells.
    // These are as in SceneOptions.
    MesherOptions mesher;
    bool light = true;
    int threads = 0;
    bool workers = true;
    LayerRange layers;
    Warn warn;  ///< As in RendererOptions. Only the constructor takes it.
};

/// Draws a World: the one path from blocks to pixels, for the window, pictures, benchmarks and WorldView.
///
///     renderer.update(camera, options.size);
///     renderer.draw(camera, options);
///
/// It shows the world's edits, whoever makes them. Use it on the thread where the context is current.
class WorldRenderer {
public:
    /// @throws Error as set_world() and set_theme() do.
    WorldRenderer(const Context& context, std::shared_ptr<World> world, std::shared_ptr<const Theme> theme,
                  const WorldRendererOptions& options = {});

    /// Keeps the theme and the shaders. @throws Error as Scene's constructor does; the old world then stays.
    void set_world(std::shared_ptr<World> world, const WorldRendererOptions& options);
    /// One upload, and no meshing if the world's blocks have the same models in it. If not, the chunks that
    /// change are meshed again, and the old picture stays until all are ready.
    /// @throws Error if the atlas is too large; the old theme then stays.
    void set_theme(std::shared_ptr<const Theme> theme);
    void set_distance(double distance) { scene_->set_distance(distance); }
    void set_area(PlanArea area) { scene_->set_area(std::move(area)); }
    /// Shows only these layers, with the cut faces closed and lit. See Scene::set_layers().
    void set_layers(LayerRange layers) { scene_->set_layers(layers); }
    /// As in LodPolicy.
    void set_landscape_pixels(double pixels) { lod_policy_.landscape_pixels = pixels; }

    /// Takes in the edits, and the meshes that are ready, for a picture of `size` pixels.
    void update(const Camera& camera, glm::ivec2 size);
    /// The same, but returns only when the view is complete.
    void settle(const Camera& camera, glm::ivec2 size, const Progress& progress = {});

    /// Draws what the last update() or settle() left, into the framebuffer that is bound.
    void draw(const Camera& camera, const DrawOptions& options, std::span<const Billboard> billboards = {});

    [[nodiscard]] World& world() const { return scene_->world(); }
    /// The theme that is drawn, and the world's blocks with its models.
    [[nodiscard]] const Theme& theme() const { return *theme_; }
    [[nodiscard]] const BlockTable& blocks() const { return style_->blocks(); }
    /// Nothing if all of the world is shown.
    [[nodiscard]] std::optional<double> distance() const { return scene_->distance(); }
    /// Since the last update. Nothing if every distance has full detail.
    [[nodiscard]] std::optional<double> full_detail_within() const { return full_detail_within_; }
    /// The coarsest level of detail that such a picture may show.
    [[nodiscard]] int coarsest_level(const Camera& camera, glm::ivec2 size) const {
        return lod_policy_.range_for(camera, size.y).value_or(LodRange()).coarsest;
    }
    [[nodiscard]] bool is_complete() const { return updated_ && scene_->stats().columns_waiting == 0; }

    [[nodiscard]] unsigned atlas_texture() const { return renderer_.atlas_texture(); }
    [[nodiscard]] RenderStats render_stats() const { return renderer_.stats(); }
    [[nodiscard]] SceneStats scene_stats() const { return scene_->stats(); }

private:
    void begin_update(const Camera& camera, glm::ivec2 size);
    [[nodiscard]] Scene::MeshSink upload();
    void show_next_theme_if_ready();

    bool software_;
    Renderer renderer_;
    std::unique_ptr<Scene> scene_;
    std::shared_ptr<const Theme> theme_;
    std::shared_ptr<const StyledWorld> style_;  // That the uploaded meshes were made with.
    std::shared_ptr<const Theme> next_theme_;   // Waits for its meshes.
    std::vector<ColumnMesh> next_meshes_;
    LodPolicy lod_policy_;
    std::optional<double> full_detail_within_;
    bool updated_ = false;
};

}  // namespace voxatlas::gl
