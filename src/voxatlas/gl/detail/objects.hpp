#pragma once

#include <glad/gl.h>

#include <glm/glm.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "voxatlas/image/image.hpp"

namespace voxatlas::gl::detail {

using Api = GladGLContext;

/// Owns one OpenGL name.
template <auto Generate, auto Delete>
class Object {
public:
    explicit Object(const Api& gl) : gl_(&gl) { (gl.*Generate)(1, &name_); }
    Object(Object&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { (gl_->*Delete)(1, &name_); }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    const Api* gl_;
    GLuint name_ = 0;
};

using Buffer = Object<&Api::GenBuffers, &Api::DeleteBuffers>;
using Texture = Object<&Api::GenTextures, &Api::DeleteTextures>;
using VertexArray = Object<&Api::GenVertexArrays, &Api::DeleteVertexArrays>;
using Framebuffer = Object<&Api::GenFramebuffers, &Api::DeleteFramebuffers>;
using Renderbuffer = Object<&Api::GenRenderbuffers, &Api::DeleteRenderbuffers>;

[[nodiscard]] int get_integer(const Api& gl, GLenum name);

void bind_texture(const Api& gl, int unit, GLenum target, const Texture& texture);

/// Keeps a texture bound to a unit that Context does not promise to us, and then restores the caller's.
class BorrowedUnit {
public:
    /// `target` is GL_TEXTURE_2D or GL_TEXTURE_2D_ARRAY.
    BorrowedUnit(const Api& gl, int unit, GLenum target, const Texture& texture);
    BorrowedUnit(const BorrowedUnit&) = delete;
    BorrowedUnit& operator=(const BorrowedUnit&) = delete;
    ~BorrowedUnit();

private:
    const Api& gl_;
    int unit_;
    GLenum target_;
    int callers_texture_ = 0;
    int callers_sampler_ = 0;
};

/// Makes uploads read tightly packed rows from memory, whatever the caller left set.
void reset_unpacking(const Api& gl);
/// The same for reading pixels back.
void reset_packing(const Api& gl);

/// Turns off whatever the caller may have left on that would change or drop our triangles or their pixels.
/// Leaves the scissor test, and the depth test, blending and culling, which each pass sets for itself.
void reset_pipeline(const Api& gl);

/// A file of `shaders/`, with each `#include "name"` replaced by that file.
[[nodiscard]] std::string shader_source(std::string_view name);

/// Two shaders, linked. The setters apply to it after use().
class Program {
public:
    /// Takes source text without a #version line.
    Program(const Api& gl, const std::string& vertex_source, const std::string& fragment_source);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { gl_.DeleteProgram(name_); }

    void use() const { gl_.UseProgram(name_); }

    void set(const char* name, int value) const { gl_.Uniform1i(find(name), value); }
    void set(const char* name, float value) const { gl_.Uniform1f(find(name), value); }
    void set(const char* name, glm::ivec2 value) const { gl_.Uniform2iv(find(name), 1, &value.x); }
    void set(const char* name, glm::ivec3 value) const { gl_.Uniform3iv(find(name), 1, &value.x); }
    void set(const char* name, glm::vec2 value) const { gl_.Uniform2fv(find(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { gl_.Uniform3fv(find(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { gl_.Uniform4fv(find(name), 1, &value.x); }
    void set(const char* name, const glm::mat3& value) const {
        gl_.UniformMatrix3fv(find(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const glm::mat4& value) const {
        gl_.UniformMatrix4fv(find(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, std::span<const glm::vec3> values) const {
        gl_.Uniform3fv(find(name), static_cast<GLsizei>(values.size()), &values[0].x);
    }

private:
    [[nodiscard]] GLint find(const char* name) const { return gl_.GetUniformLocation(name_, name); }
    void attach(GLenum stage, const std::string& source) const;

    const Api& gl_;
    GLuint name_;
};

}  // namespace voxatlas::gl::detail
