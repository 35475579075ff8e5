#include "voxatlas/gl/renderer.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "voxatlas/gl/detail/chunk_buffers.hpp"
#include "voxatlas/gl/detail/frame_shading.hpp"
#include "voxatlas/gl/detail/sky_pass.hpp"
#include "voxatlas/gl/detail/theme_textures.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/sprite_batch.hpp"

namespace voxatlas::gl {
namespace {

detail::Program pass_program(const detail::Api& gl, const char* vertex_shader, const std::string& pass) {
    const std::string prefix = "#define " + pass + '\n';
    return {gl, prefix + detail::shader_source(vertex_shader), prefix + detail::shader_source("quad.frag")};
}

}  // namespace

class Renderer::Impl {
public:
    Impl(const Context& context, const RendererOptions& options)
        : context_(context),
          gl_(detail::api_of(context)),
          theme_(gl_, options),
          buffers_(gl_, options.texture_quads),
          cube_programs_{pass_program(gl_, "quad.vert", "OPAQUE"), pass_program(gl_, "quad.vert", "CUTOUT")},
          shape_programs_{pass_program(gl_, "shape.vert", "OPAQUE"),
                          pass_program(gl_, "shape.vert", "CUTOUT"),
                          pass_program(gl_, "shape.vert", "BLENDED")},
          far_program_(gl_, detail::shader_source("far.vert"), detail::shader_source("far.frag")),
          sky_(gl_),
          sprites_(context) {}

    void set_mesh(const ColumnMesh& mesh) {
        index_.set(mesh);
        buffers_.set(mesh);
    }

    void clear_world() {
        index_ = {};
        buffers_.clear();
        theme_.forget_blocks();
    }

    void draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
              const ViewConditions& conditions, std::span<const Billboard> billboards) {
        if (std::min(options.size.x, options.size.y) < 1) return;  // As a minimised window is.
        DrawList list;
        if (theme_.has_theme()) {
            theme_.describe(blocks);
            theme_.animate(options.seconds);
            list = cull(index_, {camera, options.aspect(), conditions.full_detail_within, options.cull},
                        billboards);
        }
        const detail::FrameShading frame{camera, options, conditions, list.view_projection};
        counts_ = {};
        chunks_drawn_ = list.chunks_in_frustum;
        view_projection_ = list.view_projection;

        begin_frame(frame);
        draw_solid(frame, list, Pass::opaque);
        draw_solid(frame, list, Pass::cutout);
        gl_.DepthMask(GL_FALSE);
        if (!options.background && !frame.is_murky()) sky_.draw(camera, frame.sky, options);
        draw_billboards(frame, list);
        draw_blended(frame, list);
        gl_.DepthMask(GL_TRUE);
        gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    [[nodiscard]] RenderStats stats() const {
        return {.atlas_uploads = theme_.uploads(),
                .chunks = index_.chunk_count(),
                .mesh_bytes = buffers_.bytes(),
                .draw_calls = counts_.calls,
                .chunks_drawn = chunks_drawn_,
                .quads_drawn = counts_.quads,
                .view_projection = view_projection_};
    }

    detail::ThemeTextures& theme() { return theme_; }

private:
    void begin_frame(const detail::FrameShading& frame) const {
        gl_.Viewport(0, 0, frame.options.size.x, frame.options.size.y);
        gl_.Disable(GL_BLEND);
        gl_.Enable(GL_DEPTH_TEST);
        gl_.Enable(GL_CULL_FACE);
        gl_.CullFace(GL_BACK);
        gl_.FrontFace(GL_CCW);
        gl_.DepthFunc(GL_LEQUAL);
        // This also resets the rest of the pipeline.
        clear(context_, frame.clear_colour());
    }

    const detail::Program& use(const detail::Program& program, const detail::FrameShading& frame,
                               Pass pass) const {
        gl_.PolygonMode(GL_FRONT_AND_BACK, frame.options.wireframe ? GL_LINE : GL_FILL);
        program.use();
        theme_.bind(program);
        frame.set_uniforms(program, pass);
        return program;
    }

    void draw_solid(const detail::FrameShading& frame, const DrawList& list, Pass pass) {
        const int number = static_cast<int>(pass);
        const auto& [cubes, shapes, far_cubes] = list.solid[number];
        if (!cubes.empty()) counts_ += buffers_.draw_cubes(use(cube_programs_[number], frame, pass), cubes);
        if (!shapes.empty())
            counts_ += buffers_.draw_shapes(use(shape_programs_[number], frame, pass), shapes);
        if (!far_cubes.empty()) counts_ += buffers_.draw_cubes(use(far_program_, frame, pass), far_cubes);
    }

    void draw_billboards(const detail::FrameShading& frame, const DrawList& list) {
        for (const Billboard* billboard : list.billboards) {
            sprites_.add(billboard->sprite, frame.view_projection * frame_to_eye(*billboard, frame.camera),
                         frame.tint_of(*billboard));
        }
        sprites_.draw_in_depth();
        counts_.calls += sprites_.stats().draw_calls;
    }

    void draw_blended(const detail::FrameShading& frame, const DrawList& list) {
        gl_.DepthMask(GL_FALSE);
        gl_.Enable(GL_BLEND);
        gl_.BlendEquation(GL_FUNC_ADD);
        gl_.BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        gl_.Disable(GL_CULL_FACE);  // Water has an underside; the shader drops the backs of all else.
        if (!buffers_.sort_blended(list.blended, frame.camera)) return;
        const detail::Program& program = shape_programs_[static_cast<int>(Pass::blended)];
        counts_ += buffers_.draw_blended(use(program, frame, Pass::blended), list.blended);
    }

    const Context& context_;
    const detail::Api& gl_;
    detail::ThemeTextures theme_;
    ChunkIndex index_;
    detail::ChunkBuffers buffers_;
    std::array<detail::Program, kSolidPasses> cube_programs_;
    std::array<detail::Program, kPasses> shape_programs_;
    detail::Program far_program_;
    detail::SkyPass sky_;
    SpriteBatch sprites_;

    // Of the last frame:
    detail::DrawCounts counts_;
    std::size_t chunks_drawn_ = 0;
    glm::mat4 view_projection_{1};
};

Renderer::Renderer(const Context& context, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(context, options)) {}

Renderer::~Renderer() = default;

void Renderer::set_theme(std::shared_ptr<const Theme> theme) { impl_->theme().set(std::move(theme)); }

void Renderer::set_mesh(const ColumnMesh& mesh) { impl_->set_mesh(mesh); }

void Renderer::clear_world() { impl_->clear_world(); }

void Renderer::draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
                    const ViewConditions& conditions, std::span<const Billboard> billboards) {
    impl_->draw(camera, blocks, options, conditions, billboards);
}

unsigned Renderer::atlas_texture() const { return impl_->theme().atlas_name(); }

RenderStats Renderer::stats() const { return impl_->stats(); }

}  // namespace voxatlas::gl
