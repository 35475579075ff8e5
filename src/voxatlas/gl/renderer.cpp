#include "voxatlas/gl/renderer.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "voxatlas/gl/detail/chunk_store.hpp"
#include "voxatlas/gl/detail/sky_pass.hpp"
#include "voxatlas/gl/detail/theme_textures.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/sprite_batch.hpp"
#include "voxatlas/mesh/vertices.hpp"
#include "voxatlas/scene/frustum.hpp"

namespace voxatlas::gl {
namespace {

using detail::Program;

// How far quads overlap to close pinholes, in pixels.
constexpr float kGrowth = 0.15F;
// The near plane moves out as the view deepens, to keep far cells apart in the depth buffer, but never so far
// that it would cut the wall beside a walker.
constexpr double kNearest = 0.05, kNearestInDeepView = 0.15, kMostDepthRatio = 16384;
constexpr float kUnderwaterSight = 44;
constexpr float kHazePerBlock = 1.0F / 4500;  // Far hills turn pale, which is what shows how far they are.
constexpr glm::vec3 kMurk{0.012F, 0.10F, 0.20F};

struct View {
    Camera camera;
    DrawOptions options;
    Sky sky;
    std::vector<const Billboard*> billboards;  // Far to near.
    glm::mat4 view_projection{1};

    [[nodiscard]] double aspect() const { return static_cast<double>(options.size.x) / options.size.y; }
    [[nodiscard]] bool submerged() const {
        return options.underwater && !options.unlit && !options.background;
    }
};

// A colour in linear light as the display takes it. Multiplying a texel by that multiplies its light.
glm::vec3 to_display(glm::vec3 light) { return glm::pow(light, glm::vec3(1 / 2.2F)); }

Rgba to_rgba(glm::vec3 light, float alpha) {
    const glm::u8vec4 levels(glm::min(glm::vec4(to_display(light), alpha), 1.0F) * 255.0F + 0.5F);
    return {levels.r, levels.g, levels.b, levels.a};
}

// As fog.glsl takes it.
glm::vec3 fog_of(const View& view) {
    const DrawOptions& options = view.options;
    if (view.submerged()) return {-3, 1 / kUnderwaterSight, 0};
    if (!options.fog_distance || options.unlit || options.background) return glm::vec3(0);
    return {0.45 * *options.fog_distance, 1 / (0.52 * *options.fog_distance), kHazePerBlock};
}

// Daylight, fading out as the fog closes.
Rgba tint_of(const Billboard& billboard, const View& view) {
    const glm::vec3 fog = fog_of(view);
    const glm::vec3 away(billboard.position - view.camera.position);
    const float haze = std::clamp((glm::length(glm::vec2(away.x, away.z)) - fog.x) * fog.y, 0.0F, 1.0F);
    return to_rgba(view.options.unlit ? glm::vec3(1) : view.sky.daylight, 1 - haze * haze * haze);
}

void set_lighting(const Program& program, const View& view) {
    const DrawOptions& options = view.options;
    std::array<glm::vec3, 6> face_light{};
    for (const Face face : kFaces) face_light[index_of(face)] = light_on(view.sky, face);

    detail::set_sky(program, view.sky, options);
    program.set("lit", int{!options.unlit});
    program.set("face_light", face_light);
    program.set("occlusion_light",
                glm::vec4(kOcclusionLight[0], kOcclusionLight[1], kOcclusionLight[2], kOcclusionLight[3]));
    program.set("ambient", 0.004F + 0.36F * options.brightness * options.brightness * options.brightness);
    program.set("tinted", int{options.tint && !options.unlit});
    program.set("fog", fog_of(view));
    program.set("murk", glm::vec4(to_display(kMurk * view.sky.daylight), view.submerged()));
}

void set_camera(const Program& program, const View& view, Pass pass) {
    const Camera& camera = view.camera;
    // Where blended quads overlapped, it would show.
    program.set("growth", pass == Pass::blended ? 0.0F : kGrowth);
    program.set("eye_block", glm::ivec3(glm::floor(camera.position)));
    program.set("eye_fraction", glm::vec3(glm::fract(camera.position)));
    program.set("eye_place", glm::vec2(glm::mod(glm::dvec2(camera.position.x, camera.position.z), 1024.0)));
    program.set("parallel_ray", camera.ortho_height ? glm::vec3(camera.forward()) : glm::vec3(0));
    program.set("view_projection", view.view_projection);
    program.set("pixel",
                glm::vec2(glm::dvec2(camera.half_height(0), camera.half_height(1) - camera.half_height(0)) *
                          (2.0 / view.options.size.y)));
}

}  // namespace

class Renderer::Impl {
public:
    Impl(const Context& context, const RendererOptions& options)
        : context_(context),
          gl_(detail::api_of(context)),
          theme_(gl_),
          chunks_(gl_, options.buffer_quads),
          sky_(gl_),
          sprites_(context) {}

    void draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
              std::span<const Billboard> billboards) {
        if (std::min(options.size.x, options.size.y) < 1) return;  // As a minimised window is.
        View view{camera, options, sky_at(options.time_of_day)};
        if (theme_.has_theme()) {
            theme_.describe(blocks);
            theme_.animate(options.seconds);
            find_visible(view, billboards);
        }
        frame_ = {.chunks_drawn = chunks_.chosen(), .view_projection = view.view_projection};
        begin_frame(view);
        draw_pass(view, Pass::opaque);
        draw_pass(view, Pass::cutout);
        gl_.DepthMask(GL_FALSE);
        if (!options.background && !view.submerged()) sky_.draw(camera, view.sky, options);
        draw_billboards(view);
        gl_.DepthMask(GL_FALSE);
        gl_.Enable(GL_BLEND);
        gl_.BlendEquation(GL_FUNC_ADD);
        gl_.BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        draw_pass(view, Pass::blended);
        gl_.DepthMask(GL_TRUE);
        gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    [[nodiscard]] RenderStats stats() const {
        RenderStats stats = frame_;
        stats.atlas_uploads = theme_.uploads();
        stats.chunks = chunks_.size();
        stats.mesh_bytes = chunks_.bytes();
        return stats;
    }

    detail::ThemeTextures& theme() { return theme_; }
    detail::ChunkStore& chunks() { return chunks_; }

private:
    // Also fits the near and far planes to what is in view: OpenGL 3.3 has no better use of depth bits.
    void find_visible(View& view, std::span<const Billboard> billboards) {
        const Frustum frustum(view.camera, view.aspect());
        double near = std::numeric_limits<double>::max(), far = 0;
        const auto admit = [&](const Box& box) {
            if (!frustum.may_see(box)) return false;
            const auto [nearest, farthest] = frustum.depth_range(box);
            near = std::min(near, nearest);
            far = std::max(far, farthest);
            return true;
        };
        for (const Billboard& billboard : billboards) {
            if (admit(bounds_of(billboard))) view.billboards.push_back(&billboard);
        }
        std::ranges::stable_sort(view.billboards, std::greater(), [&](const Billboard* billboard) {
            return glm::dot(billboard->position, view.camera.forward());
        });
        chunks_.choose(view.camera, view.options.full_detail_within, admit);
        const double nearest = std::clamp(far / kMostDepthRatio, kNearest, kNearestInDeepView);
        chunks_.look(view.camera, view.aspect(), nearest, view.options.cull);
        near = std::max(0.9 * std::min(near, far) - 1, nearest);
        view.view_projection = view.camera.view_projection(view.aspect(), near, 1.01 * far + 1);
    }

    void begin_frame(const View& view) const {
        gl_.Viewport(0, 0, view.options.size.x, view.options.size.y);
        gl_.Disable(GL_BLEND);
        gl_.Enable(GL_DEPTH_TEST);
        gl_.CullFace(GL_BACK);
        gl_.FrontFace(GL_CCW);
        gl_.DepthFunc(GL_LEQUAL);
        // This also resets the rest of the pipeline.
        clear(context_, view.options.background.value_or(to_rgba(kMurk * view.sky.daylight, 1)));
    }

    void draw_pass(const View& view, Pass pass) {
        gl_.PolygonMode(GL_FRONT_AND_BACK, view.options.wireframe ? GL_LINE : GL_FILL);
        const auto prepare = [&](const Program& program) {
            theme_.bind(program);
            set_camera(program, view, pass);
            set_lighting(program, view);
        };
        chunks_.draw(pass, view.camera, prepare, frame_);
    }

    void draw_billboards(const View& view) {
        for (const Billboard* billboard : view.billboards) {
            sprites_.add(billboard->sprite, view.view_projection * frame_to_eye(*billboard, view.camera),
                         tint_of(*billboard, view));
        }
        sprites_.draw_in_depth();
        frame_.draw_calls += sprites_.stats().draw_calls;
    }

    const Context& context_;
    const detail::Api& gl_;
    detail::ThemeTextures theme_;
    detail::ChunkStore chunks_;
    detail::SkyPass sky_;
    SpriteBatch sprites_;
    RenderStats frame_;
};

Renderer::Renderer(const Context& context, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(context, options)) {}

Renderer::~Renderer() = default;

void Renderer::set_theme(std::shared_ptr<const Theme> theme) { impl_->theme().set(std::move(theme)); }

void Renderer::set_mesh(const ColumnMesh& mesh) { impl_->chunks().set(mesh); }

void Renderer::clear_world() {
    impl_->chunks().clear();
    impl_->theme().forget_blocks();
}

void Renderer::draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
                    std::span<const Billboard> billboards) {
    impl_->draw(camera, blocks, options, billboards);
}

unsigned Renderer::atlas_texture() const { return impl_->theme().atlas_name(); }

RenderStats Renderer::stats() const { return impl_->stats(); }

}  // namespace voxatlas::gl
