// Presents WebGL 2 as the part of OpenGL 3.3 that the renderer uses, so the renderer has no second path.

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

#include <map>
#include <string>
#include <string_view>

#include "voxatlas/voxatlas.h"

extern "C" void glMultiDrawElementsWEBGL(GLenum mode, const GLsizei* counts, GLenum type,
                                         const void* const* offsets, GLsizei draws);

namespace {

// Desktop OpenGL has these, and WebGL does not.
constexpr GLenum kUnpackSwapBytes = 0x0CF0;
constexpr GLenum kMaxClipDistances = 0x0D32;

const GLubyte* get_string(GLenum name) {
    constexpr GLenum kUnmaskedRenderer = 0x9246;
    if (name == GL_VERSION) return reinterpret_cast<const GLubyte*>("3.3 on WebGL 2");
    const bool unmasks =
        name == GL_RENDERER && emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                                 "WEBGL_debug_renderer_info");
    return glGetString(unmasks ? kUnmaskedRenderer : name);
}

void get_integer(GLenum name, GLint* value) {
    if (name == kMaxClipDistances) {
        *value = 0;
    } else {
        glGetIntegerv(name, value);
    }
}

// The renderer switches the others only to what WebGL always has.
bool can_be_switched(GLenum feature) {
    return feature == GL_BLEND || feature == GL_CULL_FACE || feature == GL_DEPTH_TEST ||
           feature == GL_DITHER || feature == GL_SCISSOR_TEST;
}

void enable(GLenum feature) {
    if (can_be_switched(feature)) glEnable(feature);
}

void disable(GLenum feature) {
    if (can_be_switched(feature)) glDisable(feature);
}

void pixel_store(GLenum name, GLint value) {
    if (name != kUnpackSwapBytes) glPixelStorei(name, value);
}

// The first part is the version line.
void shader_source(GLuint shader, GLsizei count, const GLchar* const* parts, const GLint* /*lengths*/) {
    std::string source = "#version 300 es\n";
    for (const char* type : {"float", "int", "sampler2D", "isampler2D", "usampler2D", "sampler2DArrayShadow"})
        source += std::string("precision highp ") + type + ";\n";
    for (GLsizei part = 1; part < count; ++part) source += parts[part];
    const GLchar* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
}

void multi_draw_elements(GLenum mode, const GLsizei* counts, GLenum type, const void* const* offsets,
                         GLsizei draws) {
    if (emscripten_webgl_enable_WEBGL_multi_draw(emscripten_webgl_get_current_context()))
        return glMultiDrawElementsWEBGL(mode, counts, type, offsets, draws);
    for (GLsizei draw = 0; draw < draws; ++draw) glDrawElements(mode, counts[draw], type, offsets[draw]);
}

template <class Function>
voxatlas_gl_function entry(Function* function) {
    return reinterpret_cast<voxatlas_gl_function>(function);
}

voxatlas_gl_function get_proc_address(const char* name) {
    static const std::map<std::string_view, voxatlas_gl_function> kOurs{
        {"glGetString", entry(get_string)},
        {"glGetIntegerv", entry(get_integer)},
        {"glEnable", entry(enable)},
        {"glDisable", entry(disable)},
        {"glPixelStorei", entry(pixel_store)},
        {"glShaderSource", entry(shader_source)},
        {"glMultiDrawElements", entry(multi_draw_elements)},
        {"glClearDepth", entry(+[](double depth) { glClearDepthf(static_cast<float>(depth)); })},
        // These too are only ever set to what WebGL always has, unless a wireframe is asked for.
        {"glDepthRange", entry(+[](double /*nearest*/, double /*farthest*/) {})},
        {"glPolygonMode", entry(+[](GLenum /*faces*/, GLenum /*mode*/) {})},
        {"glProvokingVertex", entry(+[](GLenum /*vertex*/) {})},
    };
    const auto ours = kOurs.find(name);
    return ours != kOurs.end() ? ours->second : entry(emscripten_webgl_get_proc_address(name));
}

}  // namespace

/// What voxatlas_view_create() takes.
extern "C" voxatlas_get_proc_address voxatlas_web_gl() { return get_proc_address; }
