#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/gl/context.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/scene/billboard.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/cascades.hpp"
#include "voxatlas/scene/chunk_mesh.hpp"
#include "voxatlas/scene/frustum.hpp"

namespace voxatlas::gl {

/// What the caller chooses for one frame.
struct DrawOptions {
    glm::ivec2 size{1280, 720};  ///< Of the picture, in pixels.
    bool unlit = false;          ///< Texels as they are: no shading, occlusion, tint or fog.
    bool tint = true;
    bool wireframe = false;
    bool cull = true;                ///< Skip what opaque blocks hide, which does not change the picture.
    std::optional<Rgba> background;  ///< In place of the sky, and of fog.
    double time_of_day = 10;         ///< Hours.
    float brightness = 0.5F;         ///< From 0 to 1: how much is seen where no light reaches.
    double seconds = 0;              ///< How long animations have run.
    bool shadows = false;            ///< From the sun or moon. An unlit picture has none.
    /// The part of the picture that fills the framebuffer. Left out: all of it.
    std::optional<Rect> piece;
    std::optional<Sphere> shadow_area;  ///< As ShadowView::area.
    /// If there are any, they stand out and all other blocks are dimmed.
    std::vector<BlockId> highlighted;

    [[nodiscard]] PicturePart part() const { return piece ? PicturePart::of(*piece, size) : PicturePart(); }
    [[nodiscard]] double aspect() const { return static_cast<double>(size.x) / size.y; }
};

/// What follows from the world, and from where the camera is in it.
struct ViewConditions {
    std::optional<double> fog_distance;        ///< Where the fog closes, across the ground.
    std::optional<double> full_detail_within;  ///< As CullView takes it.
    std::optional<double> small_blocks_from;   ///< The same.
    bool underwater = false;                   ///< The eye is in water.
    Environment environment = Environment::overworld;
};

struct RendererOptions {
    /// The most quads in one texture. It also bounds the shared indices, which take 24 bytes a quad.
    int texture_quads = 1 << 21;
    int largest_atlas = limits::kImageSide;  ///< In pixels a side. The driver's own limit also holds.
    /// If set, an atlas that is too large is drawn from its mip levels, and this hears of it.
    Warn warn;
};

struct RenderStats {
    int atlas_uploads = 0;
    std::size_t chunks = 0;
    std::size_t mesh_bytes = 0;
    // Of the last frame:
    int draw_calls = 0;
    std::size_t chunks_drawn = 0;
    std::size_t quads_drawn = 0;
    std::size_t shadow_quads = 0;  ///< Drawn into shadow maps, which are kept, besides those.
    glm::mat4 view_projection{1};
};

/// Draws chunk meshes into the framebuffer that is bound. A pass takes up to three draw calls: for its cubes,
/// its shapes and its far cubes; more if the quads fill several textures. WorldRenderer is what keeps one fed
/// with a world.
///
/// Changes the state that Context lists, and the scissor test. Colours come out premultiplied.
class Renderer {
public:
    explicit Renderer(const Context& context, const RendererOptions& options = {});
    ~Renderer();

    /// Uploads the atlas once. No mesh changes. Nothing but the sky is drawn before the first call.
    /// @throws Error if the atlas is too large and cannot be reduced; the old theme then stays.
    void set_theme(std::shared_ptr<const Theme> theme);
    /// @throws Error if set_theme() would.
    void require_fits(const Theme& theme) const;

    /// Adds, changes or removes one column.
    void set_mesh(const ColumnMesh& mesh);
    /// Forgets every mesh, ready for another world.
    void clear_world();

    /// `blocks` is the table that the meshes were made with. It may change only with the theme or the world.
    void draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
              const ViewConditions& conditions = {}, std::span<const Billboard> billboards = {});

    /// The OpenGL name of the atlas, whose rows run from the bottom. It changes with the theme.
    [[nodiscard]] unsigned atlas_texture() const;

    [[nodiscard]] RenderStats stats() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace voxatlas::gl
