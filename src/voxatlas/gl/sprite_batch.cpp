#include "voxatlas/gl/sprite_batch.hpp"

#include <bit>
#include <glm/ext/matrix_transform.hpp>
#include <span>
#include <vector>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/gl/detail/sprite_pages.hpp"

namespace voxatlas::gl {
namespace {

// The pages are premultiplied.
void set_sprite_blending(const detail::Api& gl, SpriteBlend blend) {
    GLenum source = GL_ONE;
    GLenum target = GL_ONE_MINUS_SRC_ALPHA;
    switch (blend) {
        case SpriteBlend::normal: break;
        case SpriteBlend::add: target = GL_ONE; break;
        case SpriteBlend::multiply: source = GL_DST_COLOR; break;
        case SpriteBlend::screen: target = GL_ONE_MINUS_SRC_COLOR; break;
    }
    gl.BlendFuncSeparate(source, target, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

// Of the bound page.
void set_sprite_filter(const detail::Api& gl, SpriteFilter filter) {
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                     filter == SpriteFilter::nearest ? GL_NEAREST : GL_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                     filter == SpriteFilter::linear ? GL_LINEAR : GL_NEAREST);
}

}  // namespace

struct SpriteBatch::State {
    struct Vertex {
        glm::vec4 position;
        glm::vec2 uv;
        Rgba tint;
    };
    struct Material {
        GLuint texture;
        SpriteBlend blend;
        SpriteFilter filter;

        bool operator==(const Material&) const = default;
    };
    struct PageRun {
        Material material;
        GLint first;
        GLsizei count;
    };

    State(const detail::Api& api, const SpriteBatchOptions& options)
        : gl(api),
          pages(api, options.page_side, options.budget_bytes),
          program(api, detail::shader_source("sprite.vert"), detail::shader_source("sprite.frag")),
          vertex_array(api),
          buffer(api) {
        gl.BindVertexArray(vertex_array.name());
        gl.BindBuffer(GL_ARRAY_BUFFER, buffer.name());
        const auto attribute = [&](GLuint location, int size, GLenum type, std::size_t offset) {
            gl.EnableVertexAttribArray(location);
            gl.VertexAttribPointer(location, size, type, GL_TRUE, sizeof(Vertex),
                                   std::bit_cast<const void*>(offset));
        };
        attribute(0, 4, GL_FLOAT, offsetof(Vertex, position));
        attribute(1, 2, GL_FLOAT, offsetof(Vertex, uv));
        attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint));
        gl.BindVertexArray(0);
    }

    const detail::Api& gl;
    detail::SpritePages pages;
    detail::Program program;
    detail::VertexArray vertex_array;
    detail::Buffer buffer;
    std::vector<Vertex> vertices;
    std::vector<PageRun> runs;
    int draw_calls = 0;
};

SpriteBatch::SpriteBatch(const Context& context, const SpriteBatchOptions& options)
    : state_(std::make_unique<State>(detail::api_of(context), options)) {}

SpriteBatch::~SpriteBatch() = default;

void SpriteBatch::add(const Sprite& sprite, const Placement& placement) {
    glm::mat4 from_frame = glm::translate(glm::mat4(1), glm::vec3(glm::floor(placement.position + 0.5F), 0));
    if (placement.rotation != 0)
        from_frame = glm::rotate(from_frame, glm::radians(placement.rotation), {0, 0, 1});
    from_frame = glm::scale(from_frame, glm::vec3(placement.scale, 1));
    const glm::vec2 pivot = sprite.info.pivot.value_or(glm::vec2(0)) + placement.pivot;
    add(sprite, glm::translate(from_frame, glm::vec3(-pivot, 0)), placement.tint, placement.blend,
        placement.filter);
}

void SpriteBatch::add(const Sprite& sprite, const glm::mat4& from_frame, Rgba tint, SpriteBlend blend,
                      SpriteFilter filter) {
    if (sprite.info.empty()) return;
    const auto [texture, top_left, bottom_right] = state_->pages.find_or_upload(sprite.pixels);
    std::vector<State::PageRun>& runs = state_->runs;
    const State::Material material{texture, blend, filter};
    if (runs.empty() || runs.back().material != material)
        runs.push_back({material, static_cast<GLint>(state_->vertices.size()), 0});
    runs.back().count += kFaceIndices.size();
    const glm::vec2 size(sprite.info.width, sprite.info.height);
    // A smoothed edge fades out half a pixel beyond the trimmed picture.
    const glm::vec2 fringe = (filter == SpriteFilter::linear ? 0.5F : 0.0F) / size;
    for (const int corner : kFaceIndices) {
        const glm::vec2 ends =
            glm::mix(-fringe, 1.0F + fringe, glm::vec2(corner == 1 || corner == 2, corner >= 2));
        const glm::vec2 place = glm::vec2(sprite.info.x, sprite.info.y) + ends * size;
        state_->vertices.push_back(
            {from_frame * glm::vec4(place, 0, 1), glm::mix(top_left, bottom_right, ends), tint});
    }
}

void SpriteBatch::draw(glm::ivec2 framebuffer_size) {
    const glm::vec2 to_clip = glm::vec2(2, -2) / glm::vec2(framebuffer_size);
    for (State::Vertex& vertex : state_->vertices)
        vertex.position = {glm::vec2(vertex.position) * to_clip + glm::vec2(-1, 1), 0, 1};
    state_->gl.Viewport(0, 0, framebuffer_size.x, framebuffer_size.y);
    state_->gl.Disable(GL_DEPTH_TEST);
    flush(0);
}

void SpriteBatch::draw_in_depth() {
    state_->gl.Enable(GL_DEPTH_TEST);
    state_->gl.DepthMask(GL_TRUE);
    flush(0.1F);
}

void SpriteBatch::flush(float least_alpha) {
    State& state = *state_;
    const detail::Api& gl = state.gl;
    detail::reset_pipeline(gl);
    gl.Disable(GL_CULL_FACE);
    gl.Enable(GL_BLEND);
    gl.BlendEquation(GL_FUNC_ADD);
    state.program.use();
    state.program.set("least_alpha", least_alpha);
    gl.BindVertexArray(state.vertex_array.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, state.buffer.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(state.vertices).size_bytes()),
                  state.vertices.data(), GL_STREAM_DRAW);
    gl.ActiveTexture(GL_TEXTURE0);
    gl.BindSampler(0, 0);
    for (const State::PageRun& run : state.runs) {
        gl.BindTexture(GL_TEXTURE_2D, run.material.texture);
        set_sprite_filter(gl, run.material.filter);
        set_sprite_blending(gl, run.material.blend);
        gl.DrawArrays(GL_TRIANGLES, run.first, run.count);
    }
    state.draw_calls = static_cast<int>(state.runs.size());
    state.vertices.clear();
    state.runs.clear();
    state.pages.sweep();
}

SpriteBatchStats SpriteBatch::stats() const {
    return {state_->draw_calls, state_->pages.page_count(), state_->pages.bytes()};
}

}  // namespace voxatlas::gl
