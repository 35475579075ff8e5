#pragma once

#include <memory>
#include <optional>
#include <span>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/gl/context.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/scene/billboard.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/chunk_mesh.hpp"

namespace voxatlas::gl {

struct DrawOptions {
    glm::ivec2 size{1280, 720};  ///< Of the framebuffer, in pixels.
    bool unlit = false;          ///< Texels as they are: no shading, occlusion, tint or fog.
    bool tint = true;
    bool wireframe = false;
    /// As Detail has it. Past it, shading is simpler and plants are left out; from 0.4 of it, leaves have no
    /// holes.
    std::optional<double> full_detail_within;
    bool cull = true;                    ///< Skip what opaque blocks hide, which never changes the picture.
    std::optional<Rgba> background;      ///< In place of the sky, and of fog.
    std::optional<double> fog_distance;  ///< Where the fog closes, across the ground.
    double time_of_day = 10;             ///< Hours.
    float brightness = 0.5F;             ///< From 0 to 1: how much is seen where no light reaches.
    bool underwater = false;             ///< The eye is in water.
    double seconds = 0;                  ///< How long animations have run.
};

struct RendererOptions {
    int buffer_quads = 1 << 25;  ///< The most quads in one GPU buffer.
};

struct RenderStats {
    int atlas_uploads = 0;
    std::size_t chunks = 0;
    std::size_t mesh_bytes = 0;
    // Of the last frame:
    int draw_calls = 0;
    std::size_t chunks_drawn = 0;
    std::size_t quads_drawn = 0;
    glm::mat4 view_projection{1};
};

/// Draws chunk meshes into the framebuffer that is bound, with one draw call for the cubes of each pass and
/// one for its shapes.
///
/// Changes the state that Context lists, and the scissor test. Colours come out premultiplied.
class Renderer {
public:
    explicit Renderer(const Context& context, const RendererOptions& options = {});
    ~Renderer();

    /// Uploads the atlas once. No mesh changes. Nothing but the sky is drawn before the first call.
    /// @throws Error if the atlas is larger than the driver allows; the old theme then stays.
    void set_theme(std::shared_ptr<const Theme> theme);

    /// Adds, changes or removes one column.
    void set_mesh(const ColumnMesh& mesh);
    /// Forgets every mesh, ready for another world.
    void clear_world();

    /// `blocks` is the table that the meshes' ids belong to.
    void draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
              std::span<const Billboard> billboards = {});

    /// The OpenGL name of the atlas, whose rows run from the bottom. It changes with the theme.
    [[nodiscard]] unsigned atlas_texture() const;

    [[nodiscard]] RenderStats stats() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace voxatlas::gl
