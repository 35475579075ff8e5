#include <gtest/gtest.h>

#include <vector>

#include "support/graphics.hpp"
#include "support/vectors.hpp"
#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/gl/detail/objects.hpp"

namespace voxatlas::test {
namespace {

constexpr int kFirstCorner = -1, kCornerCount = 6;

/// What the shader gives for each corner from kFirstCorner on, of each tile, row by row from the bottom.
std::vector<glm::vec2> shader_uvs(Grid grid) {
    const gl::detail::Api& api = gl::detail::api_of(shared_context());
    const glm::ivec2 size(kCornerCount * grid.columns, grid.rows);
    const gl::detail::Program program(api, R"(
        void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); })",
                                      gl::detail::shader_source("corner.glsl") + R"(
        uniform ivec2 grid;
        uniform int first_corner, corner_count;
        out vec2 uv;
        void main() {
            ivec2 at = ivec2(gl_FragCoord.xy);
            uv = convert_to_uv(first_corner + at.x % corner_count, ivec2(at.x / corner_count, at.y) + 1, grid);
        })");
    program.use();
    program.set("grid", glm::ivec2(grid.columns, grid.rows));
    program.set("first_corner", kFirstCorner);
    program.set("corner_count", kCornerCount);

    const gl::detail::Framebuffer framebuffer(api);
    const gl::detail::Renderbuffer floats(api);
    const gl::detail::VertexArray no_vertices(api);
    api.BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    api.BindRenderbuffer(GL_RENDERBUFFER, floats.name());
    api.RenderbufferStorage(GL_RENDERBUFFER, GL_RG32F, size.x, size.y);
    api.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, floats.name());
    api.Viewport(0, 0, size.x, size.y);
    api.Disable(GL_BLEND);
    api.BindVertexArray(no_vertices.name());
    api.DrawArrays(GL_TRIANGLES, 0, 3);

    std::vector<glm::vec2> uvs(size.x * size.y);
    api.ReadPixels(0, 0, size.x, size.y, GL_RG, GL_FLOAT, uvs.data());
    shared_context().check_errors();
    return uvs;
}

TEST(CornerShader, EqualsTheCornerFunctionExactly) {
    for (const Grid grid : {Grid{16, 16}, {4, 64}}) {
        const std::vector<glm::vec2> uvs = shader_uvs(grid);
        for (int i = 0; i < kCornerCount * grid.tiles(); ++i) {
            const int corner = kFirstCorner + i % kCornerCount, tile = i / kCornerCount;
            ASSERT_EQ(uvs[i], convert_to_uv(corner, {tile % grid.columns + 1, tile / grid.columns + 1}, grid))
                << "corner " << corner << " of tile " << tile;
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
