#include "voxatlas/gl/detail/objects.hpp"

#include <fmt/format.h>

#include <array>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::gl::detail {

int get_integer(const Api& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

void bind_texture(const Api& gl, int unit, GLenum target, const Texture& texture) {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(target, texture.name());
    gl.BindSampler(unit, 0);
}

BorrowedUnit::BorrowedUnit(const Api& gl, int unit, GLenum target, const Texture& texture)
    : gl_(gl), unit_(unit), target_(target) {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    callers_texture_ =
        get_integer(gl, target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_2D_ARRAY);
    callers_sampler_ = get_integer(gl, GL_SAMPLER_BINDING);
    bind_texture(gl, unit, target, texture);
}

BorrowedUnit::~BorrowedUnit() {
    gl_.ActiveTexture(GL_TEXTURE0 + unit_);
    gl_.BindTexture(target_, callers_texture_);
    gl_.BindSampler(unit_, callers_sampler_);
    // Or the caller's next glBindTexture would replace what was just restored.
    gl_.ActiveTexture(GL_TEXTURE0);
}

void reset_unpacking(const Api& gl) {
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum setting :
         {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES})
        gl.PixelStorei(setting, 0);
}

void reset_packing(const Api& gl) {
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl.PixelStorei(GL_PACK_ALIGNMENT, 4);
    for (const GLenum setting : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS})
        gl.PixelStorei(setting, 0);
}

void reset_pipeline(const Api& gl) {
    for (const GLenum feature :
         {GL_PRIMITIVE_RESTART, GL_RASTERIZER_DISCARD, GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL,
          GL_POLYGON_OFFSET_LINE, GL_POLYGON_SMOOTH, GL_LINE_SMOOTH, GL_SAMPLE_ALPHA_TO_COVERAGE,
          GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK, GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB,
          GL_DITHER, GL_COLOR_LOGIC_OP})
        gl.Disable(feature);
    const int clip_planes = get_integer(gl, GL_MAX_CLIP_DISTANCES);
    for (int plane = 0; plane < clip_planes; ++plane) gl.Disable(GL_CLIP_DISTANCE0 + plane);
    // Since OpenGL 4.3. It would drop a triangle that has the highest index.
    constexpr GLenum kPrimitiveRestartFixedIndex = 0x8D69;
    if (std::pair(get_integer(gl, GL_MAJOR_VERSION), get_integer(gl, GL_MINOR_VERSION)) >= std::pair(4, 3))
        gl.Disable(kPrimitiveRestartFixedIndex);
    gl.Enable(GL_MULTISAMPLE);
    gl.ProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl.LineWidth(1);
    gl.DepthRange(0, 1);
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

std::string shader_source(std::string_view name) {
    constexpr std::string_view kInclude = "#include \"";
    std::string source(as_text(embedded_file(fmt::format("shaders/{}", name))));
    for (std::size_t at = source.find(kInclude); at != std::string::npos; at = source.find(kInclude, at)) {
        const std::size_t start = at + kInclude.size();
        const std::size_t end = source.find('"', start);
        source.replace(at, end + 1 - at, shader_source(source.substr(start, end - start)));
    }
    return source;
}

void Program::attach(GLenum stage, const std::string& source) const {
    const std::array<const char*, 2> parts{"#version 330 core\n", source.c_str()};
    const GLuint shader = gl_.CreateShader(stage);
    gl_.ShaderSource(shader, parts.size(), parts.data(), nullptr);
    gl_.CompileShader(shader);
    gl_.AttachShader(name_, shader);
    gl_.DeleteShader(shader);  // It lives on for as long as it is attached.
}

Program::Program(const Api& gl, const std::string& vertex_source, const std::string& fragment_source)
    : gl_(gl), name_(gl.CreateProgram()) {
    attach(GL_VERTEX_SHADER, vertex_source);
    attach(GL_FRAGMENT_SHADER, fragment_source);
    gl.LinkProgram(name_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;

    std::array<char, 2048> log{};
    gl.GetProgramInfoLog(name_, log.size(), nullptr, log.data());
    std::string message = fmt::format("the graphics driver refused a shader: {}", log.data());
    std::array<GLuint, 2> shaders{};
    gl.GetAttachedShaders(name_, shaders.size(), nullptr, shaders.data());
    for (const GLuint shader : shaders) {
        gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
        message += log.data();
    }
    gl.DeleteProgram(name_);
    throw Error(message);
}

}  // namespace voxatlas::gl::detail
