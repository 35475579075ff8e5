#include "voxatlas/gl/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "voxatlas/gl/detail/chunk_buffers.hpp"
#include "voxatlas/gl/detail/frame_shading.hpp"
#include "voxatlas/gl/detail/shadow_maps.hpp"
#include "voxatlas/gl/detail/sky_pass.hpp"
#include "voxatlas/gl/detail/theme_textures.hpp"
#include "voxatlas/gl/detail/world_programs.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/sprite_batch.hpp"

namespace voxatlas::gl {
namespace {

double to_nearest_minute(double hours) { return std::round(hours * 60) / 60; }

}  // namespace

class Renderer::Impl {
public:
    Impl(const Context& context, const RendererOptions& options)
        : context_(context),
          gl_(detail::api_of(context)),
          theme_(gl_, options),
          buffers_(gl_, options.texture_quads),
          programs_(gl_),
          shadow_maps_(gl_),
          sky_(gl_),
          sprites_(context) {}

    void set_mesh(const ColumnMesh& mesh) {
        index_.set(mesh);
        buffers_.set(mesh);
        shadow_planner_.outdate(mesh);
    }

    void set_theme(std::shared_ptr<const Theme> theme) {
        BiomeColours colours(*theme);
        theme_.set(std::move(theme));
        biomes().set_colours(std::move(colours));
        shadow_planner_ = {};  // Leaves may have other holes.
    }

    void clear_world() {
        index_ = ChunkIndex(is_software_);
        buffers_.clear();
        theme_.forget_blocks();
        shadow_planner_ = {};
    }

    void draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
              const ViewConditions& conditions, std::span<const Billboard> billboards) {
        if (std::min(options.size.x, options.size.y) < 1) return;  // As a minimised window is.
        DrawList list;
        if (theme_.has_theme()) {
            theme_.describe(blocks);
            theme_.highlight(options.highlighted);
            theme_.animate(options.seconds);
            list = cull(index_,
                        {camera, options.aspect(), conditions.full_detail_within, options.cull,
                         conditions.small_blocks_from, options.part()},
                        billboards);
        }
        const detail::FrameShading frame{camera, options, conditions, list.view_projection};
        counts_ = {};
        chunks_drawn_ = list.chunks_in_frustum;
        view_projection_ = list.view_projection;

        begin_frame(frame);
        const auto biome_binding = buffers_.biomes().bind();
        draw_shadow_maps(frame, list);
        const detail::BorrowedUnit shadow_binding = shadow_maps_.bind();
        const Rect piece = options.piece.value_or(Rect{0, 0, options.size.x, options.size.y});
        gl_.Viewport(0, 0, piece.width, piece.height);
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
                .shadow_quads = shadow_quads_,
                .view_projection = view_projection_};
    }

    [[nodiscard]] const detail::ThemeTextures& theme() const { return theme_; }

private:
    detail::BiomeTexture& biomes() { return buffers_.biomes(); }

    void begin_frame(const detail::FrameShading& frame) const {
        gl_.Disable(GL_BLEND);
        gl_.Enable(GL_DEPTH_TEST);
        gl_.Enable(GL_CULL_FACE);
        gl_.CullFace(GL_BACK);
        gl_.FrontFace(GL_CCW);
        gl_.DepthFunc(GL_LEQUAL);
        // This also resets the rest of the pipeline.
        clear(context_, frame.clear_colour());
    }

    [[nodiscard]] bool needs_general(detail::QuadStream stream, Pass pass) const {
        const bool cubes = theme_.tables().general_cubes[static_cast<int>(pass)];
        const bool shapes = theme_.tables().general_shapes[static_cast<int>(pass)];
        if (pass == Pass::blended) return cubes || shapes;
        return stream == detail::QuadStream::cubes ? cubes : stream == detail::QuadStream::shapes && shapes;
    }

    void draw_shadow_maps(const detail::FrameShading& frame, const DrawList& list) {
        const DrawOptions& options = frame.options;
        shadows_ = {};
        shadow_quads_ = 0;
        if (!options.shadows || options.unlit) return;
        const std::optional<double> distance = frame.conditions.fog_distance;
        const int texels = shadow_maps_.texels_for(options.size.y, distance && !frame.camera.ortho_height);
        // A sun that moves in every frame outdates every map, which only a GPU can afford.
        const double hours = is_software_ ? to_nearest_minute(options.time_of_day) : options.time_of_day;
        const Sky sky = sky_of(frame.conditions.environment, hours);
        shadows_ =
            shadow_planner_.plan(index_, list, {frame.camera, sky, texels, distance, options.shadow_area});
        if (shadows_.maps.empty()) return;
        shadow_maps_.draw(shadows_, [&](const ShadowMapPlan& map) {
            for (const Pass pass : {Pass::opaque, Pass::cutout}) draw_casters(frame.camera, map, pass);
        });
    }

    void draw_casters(const Camera& camera, const ShadowMapPlan& map, Pass pass) {
        const auto use_caster = [&](detail::QuadStream stream) -> const detail::Program& {
            const bool general = pass == Pass::cutout && needs_general(stream, pass);
            const detail::Program& program = programs_.get(
                {.stream = stream, .pass = pass, .general = general, .shadows = detail::ShadowRole::casts});
            program.use();
            theme_.bind(program);
            detail::set_caster_uniforms(program, camera, shadows_.projection(map.square), map.square.texel);
            return program;
        };
        const DrawList::SolidPass& casters = map.casters[static_cast<int>(pass)];
        if (!casters.cubes.empty())
            shadow_quads_ += buffers_.draw_cubes(use_caster(detail::QuadStream::cubes), casters.cubes).quads;
        if (!casters.shapes.empty())
            shadow_quads_ +=
                buffers_.draw_shapes(use_caster(detail::QuadStream::shapes), casters.shapes).quads;
    }

    const detail::Program& use(detail::QuadStream stream, const detail::FrameShading& frame, Pass pass) {
        // The blended pass has few quads, and its program takes longest to compile, so one serves every
        // world.
        const bool has_biomes =
            pass == Pass::blended || (!biomes().empty() && frame.options.tint && !frame.options.unlit);
        const bool has_shadows = !shadows_.maps.empty();
        const detail::ShadowRole role = has_shadows ? detail::ShadowRole::receives : detail::ShadowRole::none;
        const detail::Program& program = programs_.get({stream, pass, needs_general(stream, pass), has_biomes,
                                                        role, !frame.options.highlighted.empty()});
        gl_.PolygonMode(GL_FRONT_AND_BACK, frame.options.wireframe ? GL_LINE : GL_FILL);
        program.use();
        theme_.bind(program);
        if (has_biomes) biomes().describe(program);
        if (has_shadows) shadow_maps_.describe(program, shadows_);
        frame.set_uniforms(program, pass);
        return program;
    }

    void draw_solid(const detail::FrameShading& frame, const DrawList& list, Pass pass) {
        using Stream = detail::QuadStream;
        const auto& [cubes, shapes, far_cubes] = list.solid[static_cast<int>(pass)];
        const auto draw_cubes = [&](Stream stream, std::span<const QuadRange> ranges) {
            counts_ += buffers_.draw_cubes(use(stream, frame, pass), ranges);
            // A software driver shades vertices in this thread, and starts its pixel threads only at a flush.
            if (is_software_) gl_.Flush();
        };
        if (!cubes.empty()) draw_cubes(Stream::cubes, cubes);
        if (!shapes.empty()) counts_ += buffers_.draw_shapes(use(Stream::shapes, frame, pass), shapes);
        if (!far_cubes.empty()) draw_cubes(Stream::far_cubes, far_cubes);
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
        using Stream = detail::QuadStream;
        const Stream stream =
            buffers_.have_blended_shapes(list.blended) ? Stream::shapes : Stream::carried_cubes;
        counts_ += buffers_.draw_blended(use(stream, frame, Pass::blended), list.blended);
    }

    const Context& context_;
    const detail::Api& gl_;
    bool is_software_ = context_.is_software();
    detail::ThemeTextures theme_;
    ChunkIndex index_{is_software_};
    detail::ChunkBuffers buffers_;
    detail::WorldPrograms programs_;
    ShadowPlanner shadow_planner_;
    detail::ShadowMaps shadow_maps_;
    detail::SkyPass sky_;
    SpriteBatch sprites_;

    // Of the last frame:
    ShadowPlan shadows_;
    detail::DrawCounts counts_;
    std::size_t shadow_quads_ = 0;
    std::size_t chunks_drawn_ = 0;
    glm::mat4 view_projection_{1};
};

Renderer::Renderer(const Context& context, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(context, options)) {}

Renderer::~Renderer() = default;

void Renderer::set_theme(std::shared_ptr<const Theme> theme) { impl_->set_theme(std::move(theme)); }

void Renderer::require_fits(const Theme& theme) const { impl_->theme().require_fits(theme); }

void Renderer::set_mesh(const ColumnMesh& mesh) { impl_->set_mesh(mesh); }

void Renderer::clear_world() { impl_->clear_world(); }

void Renderer::draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
                    const ViewConditions& conditions, std::span<const Billboard> billboards) {
    impl_->draw(camera, blocks, options, conditions, billboards);
}

unsigned Renderer::atlas_texture() const { return impl_->theme().atlas_name(); }

RenderStats Renderer::stats() const { return impl_->stats(); }

}  // namespace voxatlas::gl
