#include "voxatlas/gl/sprite_batch.hpp"

#include <bit>
#include <glm/ext/matrix_transform.hpp>
#include <span>
#include <vector>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/gl/detail/sprite_pages.hpp"

namespace voxatlas::gl {

struct SpriteBatch::State {
    struct Vertex {
        glm::vec4 position;
        glm::vec2 uv;
        Rgba tint;
    };
    struct PageRun {
        GLuint texture;
        GLint first;
        GLsizei count;
    };

    State(const detail::Api& api, int page_side)
        : gl(api),
          pages(api, page_side),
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
    : state_(std::make_unique<State>(detail::api_of(context), options.page_side)) {}

SpriteBatch::~SpriteBatch() = default;

void SpriteBatch::add(const Sprite& sprite, const Placement& placement) {
    glm::mat4 from_frame = glm::translate(glm::mat4(1), glm::vec3(glm::floor(placement.position + 0.5F), 0));
    if (placement.rotation != 0)
        from_frame = glm::rotate(from_frame, glm::radians(placement.rotation), {0, 0, 1});
    from_frame = glm::scale(from_frame, glm::vec3(placement.scale, 1));
    add(sprite, glm::translate(from_frame, glm::vec3(-placement.pivot, 0)), placement.tint);
}

void SpriteBatch::add(const Sprite& sprite, const glm::mat4& from_frame, Rgba tint) {
    if (sprite.info.empty()) return;
    const auto [texture, top_left, bottom_right] = state_->pages.find_or_upload(sprite.pixels);
    std::vector<State::PageRun>& runs = state_->runs;
    if (runs.empty() || runs.back().texture != texture)
        runs.push_back({texture, static_cast<GLint>(state_->vertices.size()), 0});
    runs.back().count += kFaceIndices.size();
    for (const int corner : kFaceIndices) {
        const glm::vec2 ends(corner == 1 || corner == 2, corner >= 2);
        const glm::vec2 place =
            glm::vec2(sprite.info.x, sprite.info.y) + ends * glm::vec2(sprite.info.width, sprite.info.height);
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
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    state.program.use();
    state.program.set("least_alpha", least_alpha);
    gl.BindVertexArray(state.vertex_array.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, state.buffer.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(state.vertices).size_bytes()),
                  state.vertices.data(), GL_STREAM_DRAW);
    gl.ActiveTexture(GL_TEXTURE0);
    gl.BindSampler(0, 0);
    for (const State::PageRun& run : state.runs) {
        gl.BindTexture(GL_TEXTURE_2D, run.texture);
        gl.DrawArrays(GL_TRIANGLES, run.first, run.count);
    }
    state.draw_calls = static_cast<int>(state.runs.size());
    state.vertices.clear();
    state.runs.clear();
    state.pages.sweep();
}

SpriteBatchStats SpriteBatch::stats() const { return {state_->draw_calls, state_->pages.page_count()}; }

}  // namespace voxatlas::gl
