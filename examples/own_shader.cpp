// Draws the mesher's 8-byte quads as they are, with OpenGL calls and a shader of its own. Needs no display.
//
//     own_shader OUT.png

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <array>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <string>
#include <vector>

#include "voxatlas/gl/headless.hpp"
#include "voxatlas/image/image_io.hpp"
#include "voxatlas/mesh/voxel_mesher.hpp"

namespace {

using namespace voxatlas;

constexpr int kSide = 640;

// One instance for each quad, and six vertices for its two triangles.
constexpr const char* kVertexShader = R"(
layout(location = 0) in uvec2 quad;
uniform mat4 view_projection;
uniform usamplerBuffer tiles;
out vec2 uv;
out vec3 light;
flat out int tile;

void main() {
    QuadVertex vertex = unpack_quad(quad, int[](0, 3, 2, 2, 1, 0)[gl_VertexID]);
    gl_Position = view_projection * vec4(vertex.position, 1.0);
    uv = vertex.uv;
    tile = int(texelFetch(tiles, 6 * vertex.block + vertex.face).r);
    float facing = 0.75 + 0.25 * dot(vertex.normal, vec3(0.3, 0.9, -0.2));
    vec3 sun = vec3(0.8, 0.85, 1.0) * facing * mix(0.3, 1.0, float(vertex.sunlight) / 15.0);
    vec3 lamps = vec3(0.9, 0.55, 0.2) * pow(float(vertex.lamplight) / 15.0, 2.0);
    light = (sun + lamps) * (1.0 - 0.15 * float(vertex.occlusion));
})";

constexpr const char* kFragmentShader = R"(
uniform sampler2D atlas;
uniform ivec2 grid;
in vec2 uv;
in vec3 light;
flat in int tile;
out vec4 colour;

void main() { colour = vec4(texture(atlas, atlas_uv(uv, tile, grid)).rgb * light, 1.0); })";

GLuint make_program() {
    const GLuint program = glCreateProgram();
    for (const auto& [stage, body] :
         {std::pair(GL_VERTEX_SHADER, kVertexShader), {GL_FRAGMENT_SHADER, kFragmentShader}}) {
        const std::string source = "#version 330 core\n" + std::string(quad_glsl()) + body;
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

// OpenGL's rows run from the bottom, and an Image's from the top.
Image flipped(const Image& image) {
    Image result(image.width, image.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) result.at(x, y) = image.at(x, image.height - 1 - y);
    }
    return result;
}

void bind_framebuffer() {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (const auto& [format, use] :
         {std::pair(GL_RGBA8, GL_COLOR_ATTACHMENT0), {GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT}}) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, kSide, kSide);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, use, GL_RENDERBUFFER, buffer);
    }
    glViewport(0, 0, kSide, kSide);
}

// The atlas goes to texture unit 0, and the table of tiles to unit 1.
void upload(const Image& atlas, const std::vector<std::uint16_t>& tiles, std::span<const Quad> quads) {
    std::array<GLuint, 2> textures{}, buffers{};
    glGenTextures(2, textures.data());
    glGenBuffers(2, buffers.data());
    glBindTexture(GL_TEXTURE_2D, textures[0]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas.width, atlas.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 flipped(atlas).pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);

    glBindBuffer(GL_TEXTURE_BUFFER, buffers[0]);
    glBufferData(GL_TEXTURE_BUFFER, std::span(tiles).size_bytes(), tiles.data(), GL_STATIC_DRAW);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, textures[1]);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R16UI, buffers[0]);

    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ARRAY_BUFFER, quads.size_bytes(), quads.data(), GL_STATIC_DRAW);
    glVertexAttribIPointer(0, 2, GL_UNSIGNED_INT, sizeof(Quad), nullptr);
    glVertexAttribDivisor(0, 1);
    glEnableVertexAttribArray(0);
}

// A stepped pyramid on sand, with a lit tunnel through it each way.
std::vector<std::uint8_t> make_voxels() {
    constexpr std::uint8_t kSand = 1, kBricks = 2, kLamp = 3;
    std::vector<std::uint8_t> ids(kChunkCells, kAir);
    for (int cell = 0; cell < kChunkCells; ++cell) {
        const glm::ivec3 position = position_of(cell);
        const int across = std::abs(2 * position.x - 31) / 2, along = std::abs(2 * position.z - 31) / 2;
        const bool is_tunnel = std::min(across, along) < 2 && position.y < 6;
        if (std::max(across, along) < 13 - (position.y - 2) / 2 * 2 && !is_tunnel) ids[cell] = kBricks;
        if (position.y < 2) ids[cell] = across + along == 10 && is_tunnel ? kLamp : kSand;
    }
    return ids;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw Error("usage: own_shader OUT.png");
    const TexturePack pack = TexturePack::builtin();
    VoxelMesher mesher =
        VoxelMesher::for_blocks(pack.blocks({"sand", "bricks", "glowstone"}), {.light = true});
    const std::vector<std::uint8_t> ids = make_voxels();
    const VoxelChunk chunk = mesher.make_chunk(Volume(ids.data(), glm::ivec3(kChunkSide)), {0, 0, 0});
    const std::span<const Quad> quads = mesher.mesh(chunk).of(Pass::opaque);

    const gl::Headless headless;  // Its end frees every OpenGL object.
    bind_framebuffer();
    upload(pack.atlas(), mesher.tile_table(), quads);
    const GLuint program = make_program();
    const glm::mat4 view_projection =
        glm::perspective(0.7F, 1.0F, 1.0F, 200.0F) *
        glm::lookAt(glm::vec3(62, 34, 54), glm::vec3(16, 3, 16), glm::vec3(0, 1, 0));
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE, &view_projection[0].x);
    glUniform2i(glGetUniformLocation(program, "grid"), pack.grid().columns, pack.grid().rows);
    glUniform1i(glGetUniformLocation(program, "tiles"), 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(0.1F, 0.12F, 0.2F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 6, static_cast<GLsizei>(quads.size()));

    Image picture(kSide, kSide);
    glReadPixels(0, 0, kSide, kSide, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    headless.context().check_errors();
    write_png(argv[1], flipped(picture));
    std::cout << quads.size() << " quads in " << quads.size_bytes() << " bytes\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
