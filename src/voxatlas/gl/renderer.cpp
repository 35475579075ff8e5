#include "voxatlas/gl/renderer.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "voxatlas/gl/detail/quad_store.hpp"
#include "voxatlas/gl/detail/sky_pass.hpp"
#include "voxatlas/gl/detail/theme_textures.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/gl/sprite_batch.hpp"
#include "voxatlas/mesh/vertices.hpp"
#include "voxatlas/scene/sky.hpp"

namespace voxatlas::gl {
namespace {

using detail::Program;
using detail::QuadStore;
using detail::shader_source;

// How far quads overlap to close pinholes, in pixels.
constexpr double kGrowth = 0.15;
constexpr double kNearest = 0.05;

struct StoredChunk {
    QuadStore::Allocation quads;
    decltype(ChunkMesh::starts) starts;
    QuadStore::Allocation details;
    decltype(ChunkMesh::detail_starts) detail_starts;
    Box box;
};

struct VisibleChunk {
    double distance;
    ChunkKey key;
    const StoredChunk* chunk;
};

struct View {
    Camera camera;
    DrawOptions options;
    Sky sky;
    std::vector<VisibleChunk> near_to_far;
    std::vector<const Billboard*> billboards;  // Far to near.
    glm::mat4 view_projection{1};

    [[nodiscard]] double aspect() const { return static_cast<double>(options.size.x) / options.size.y; }
};

bool may_face_the_eye(const Camera& camera, const Box& box, Face face) {
    const int axis = axis_of(face);
    if (camera.ortho_height) return camera.forward()[axis] * sign_of(face) < 0;
    return sign_of(face) > 0 ? camera.position[axis] > box.min[axis] : camera.position[axis] < box.max[axis];
}

// Multiplying a texel by this multiplies the light that it stands for by `light`.
glm::vec3 as_factor(glm::vec3 light) { return glm::pow(light, glm::vec3(1 / 2.2F)); }

// As quad.frag takes it.
glm::vec2 fog_of(const DrawOptions& options) {
    if (!options.fog_distance || options.unlit || options.background) return glm::vec2(0);
    return {0.45 * *options.fog_distance, 1 / (0.52 * *options.fog_distance)};
}

// Daylight, fading out as the fog closes.
Rgba tint_of(const Billboard& billboard, const View& view) {
    const glm::vec2 fog = fog_of(view.options);
    const glm::vec3 away(billboard.position - view.camera.position);
    const float haze = std::clamp((glm::length(glm::vec2(away.x, away.z)) - fog.x) * fog.y, 0.0F, 1.0F);
    const glm::u8vec4 levels(
        glm::vec4(view.options.unlit ? glm::vec3(1) : as_factor(view.sky.daylight), 1 - haze * haze * haze) *
            255.0F +
        0.5F);
    return {levels.r, levels.g, levels.b, levels.a};
}

void set_lighting(const Program& program, const View& view) {
    const DrawOptions& options = view.options;
    std::array<glm::vec3, 6> face_light{};
    for (const Face face : kFaces) {
        face_light[index_of(face)] = options.unlit ? glm::vec3(1) : as_factor(light_on(view.sky, face));
    }
    glm::vec4 occlusion_light(1);
    for (int level = 0; level < 4 && !options.unlit; ++level)
        occlusion_light[level] = as_factor(glm::vec3(kOcclusionLight[level])).x;

    detail::set_sky(program, view.sky, options);
    program.set("face_light", face_light);
    program.set("occlusion_light", occlusion_light);
    program.set("tinted", int{options.tint && !options.unlit});
    program.set("fog", fog_of(options));
}

void set_camera(const Program& program, const View& view, Pass pass) {
    const Camera& camera = view.camera;
    // Where blended quads overlapped, it would show.
    const double growth = pass == Pass::blended ? 0 : kGrowth * 2 / view.options.size.y;
    program.set("eye_block", glm::ivec3(glm::floor(camera.position)));
    program.set("eye_fraction", glm::vec3(glm::fract(camera.position)));
    program.set("eye_place", glm::vec2(glm::mod(glm::dvec2(camera.position.x, camera.position.z), 1024.0)));
    program.set("view_projection", view.view_projection);
    program.set("growth", glm::vec2(growth * camera.half_height(0),
                                    growth * (camera.half_height(1) - camera.half_height(0))));
}

/// Quads of one layout, and the programs that draw each of their passes.
struct Stream {
    Stream(const detail::Api& gl, const char* vertex_shader, GLenum format, int quad_bytes, int buffer_quads)
        : store(gl, format, quad_bytes, buffer_quads),
          programs{
              Program(gl, shader_source(vertex_shader), shader_source("quad.frag")),
              Program(gl, shader_source(vertex_shader), "#define CUTOUT\n" + shader_source("quad.frag")),
              Program(gl, shader_source(vertex_shader), "#define BLENDED\n" + shader_source("quad.frag"))} {}

    QuadStore store;
    std::array<Program, kPasses> programs;
};

}  // namespace

class Renderer::Impl {
public:
    Impl(const Context& context, const detail::Api& gl, const RendererOptions& options)
        : context_(context),
          gl_(gl),
          theme_(gl),
          cubes_(gl, "quad.vert", GL_RG32UI, sizeof(Quad), options.buffer_quads),
          details_(gl, "detail.vert", GL_RGBA32UI, sizeof(DetailQuad), options.buffer_quads),
          sky_(gl),
          sprites_(context) {}

    void set_mesh(const ChunkMesh& mesh) {
        if (const auto old = chunks_.extract(mesh.key)) release(old.mapped());
        if (mesh.bytes() == 0) return;
        const glm::ivec3 origin = mesh.key * kChunkSide;
        chunks_[mesh.key] = {cubes_.store.add(std::as_bytes(std::span(mesh.quads)), origin), mesh.starts,
                             details_.store.add(std::as_bytes(std::span(mesh.details)), origin),
                             mesh.detail_starts, mesh.box};
    }

    void clear_world() {
        for (const auto& [key, chunk] : chunks_) release(chunk);
        chunks_.clear();
        theme_.forget_blocks();
    }

    void draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
              std::span<const Billboard> billboards) {
        View view{camera, options, sky_at(options.time_of_day)};
        if (theme_.has_theme()) {
            theme_.describe(blocks);
            theme_.animate(options.seconds);
            find_visible(view, billboards);
        }
        frame_ = {.chunks_drawn = view.near_to_far.size()};
        begin_frame(options);
        draw_pass(view, Pass::opaque);
        draw_pass(view, Pass::cutout);
        gl_.DepthMask(GL_FALSE);
        if (!options.background) sky_.draw(camera, view.sky, options);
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
        stats.mesh_bytes = cubes_.store.used_bytes() + details_.store.used_bytes();
        return stats;
    }

    detail::ThemeTextures& theme() { return theme_; }

private:
    // Also fits the near and far planes to what is in view: OpenGL 3.3 has no better use of depth bits.
    void find_visible(View& view, std::span<const Billboard> billboards) const {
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
        for (const auto& [key, chunk] : chunks_) {
            if (!admit(chunk.box)) continue;
            const glm::dvec3 centre = (glm::dvec3(key) + 0.5) * double{kChunkSide};
            view.near_to_far.push_back({glm::distance(centre, view.camera.position), key, &chunk});
        }
        // Ties go by key, so that a picture does not depend on which worker finished first.
        std::ranges::sort(view.near_to_far, {}, [](const VisibleChunk& entry) {
            return std::tuple(entry.distance, entry.key.x, entry.key.y, entry.key.z);
        });
        near = std::max(0.9 * std::min(near, far) - 1, kNearest);
        view.view_projection = view.camera.view_projection(view.aspect(), near, 1.01 * far + 1);
    }

    void begin_frame(const DrawOptions& options) const {
        gl_.Viewport(0, 0, options.size.x, options.size.y);
        for (const GLenum feature : {GL_BLEND, GL_DITHER}) gl_.Disable(feature);
        for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE}) gl_.Enable(feature);
        gl_.CullFace(GL_BACK);
        gl_.FrontFace(GL_CCW);
        gl_.DepthFunc(GL_LEQUAL);
        clear(context_, options.background.value_or(Rgba{0, 0, 0, 255}));
    }

    void draw_billboards(const View& view) {
        for (const Billboard* billboard : view.billboards) {
            sprites_.add(billboard->sprite, view.view_projection * frame_to_eye(*billboard, view.camera),
                         tint_of(*billboard, view));
        }
        gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        sprites_.draw_in_depth();
        frame_.draw_calls += sprites_.stats().draw_calls;
    }

    void release(const StoredChunk& chunk) {
        cubes_.store.remove(chunk.quads);
        details_.store.remove(chunk.details);
    }

    void draw_pass(const View& view, Pass pass) {
        const int number = static_cast<int>(pass);
        std::vector<QuadStore::Run> cube_runs, detail_runs;
        for (const VisibleChunk& visible : view.near_to_far) {
            const StoredChunk& chunk = *visible.chunk;
            for (const Face face : kFaces) {
                if (pass != Pass::blended && !may_face_the_eye(view.camera, chunk.box, face)) continue;
                const int range = 6 * number + index_of(face);
                QuadStore::select(chunk.quads, chunk.starts[range], chunk.starts[range + 1], cube_runs);
            }
            QuadStore::select(chunk.details, chunk.detail_starts[number], chunk.detail_starts[number + 1],
                              detail_runs);
        }
        if (pass == Pass::blended) gl_.Disable(GL_CULL_FACE);  // Water has an underside.
        draw_runs(view, pass, cubes_, cube_runs);
        gl_.Enable(GL_CULL_FACE);
        draw_runs(view, pass, details_, detail_runs);
    }

    void draw_runs(const View& view, Pass pass, Stream& stream, std::vector<QuadStore::Run>& runs) {
        if (runs.empty()) return;
        if (pass == Pass::blended) {
            std::ranges::reverse(runs);
        } else {
            std::ranges::stable_sort(runs, {}, &QuadStore::Run::arena);
        }
        const Program& program = stream.programs[static_cast<int>(pass)];
        program.use();
        program.set("quads", QuadStore::kQuadUnit);
        program.set("page_origins", QuadStore::kOriginUnit);
        theme_.bind(program);
        set_camera(program, view, pass);
        set_lighting(program, view);
        gl_.PolygonMode(GL_FRONT_AND_BACK, view.options.wireframe ? GL_LINE : GL_FILL);
        frame_.draw_calls += stream.store.draw(runs);
        for (const QuadStore::Run& run : runs) frame_.quads_drawn += run.count;
    }

    const Context& context_;
    const detail::Api& gl_;
    detail::ThemeTextures theme_;
    Stream cubes_, details_;
    detail::SkyPass sky_;
    SpriteBatch sprites_;
    std::unordered_map<ChunkKey, StoredChunk, KeyHash> chunks_;
    RenderStats frame_;
};

Renderer::Renderer(const Context& context, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(context, context.api(), options)) {}

Renderer::~Renderer() = default;

void Renderer::set_theme(std::shared_ptr<const Theme> theme) { impl_->theme().set(std::move(theme)); }

void Renderer::set_mesh(const ChunkMesh& mesh) { impl_->set_mesh(mesh); }

void Renderer::clear_world() { impl_->clear_world(); }

void Renderer::draw(const Camera& camera, const BlockTable& blocks, const DrawOptions& options,
                    std::span<const Billboard> billboards) {
    impl_->draw(camera, blocks, options, billboards);
}

unsigned Renderer::atlas_texture() const { return impl_->theme().atlas_name(); }

RenderStats Renderer::stats() const { return impl_->stats(); }

}  // namespace voxatlas::gl
