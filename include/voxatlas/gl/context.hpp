#pragma once

#include <memory>
#include <string>

#include "voxatlas/core/error.hpp"

struct GladGLContext;

namespace voxatlas::gl {

class Context;

namespace detail {
const GladGLContext& api_of(const Context& context);
}

using Function = void (*)();
/// glfwGetProcAddress, eglGetProcAddress or the like.
using GetProcAddress = Function (*)(const char* name);

/// The functions of the caller's OpenGL context. They are kept here and not in globals, so they cannot
/// clash with the caller's own loader. The context must be current on the calling thread whenever this
/// or anything made from it is used or destroyed, and this must outlive what is made from it.
///
/// Objects that are made from it set the state that they need, and restore none. Any call may change the
/// viewport, the program, the vertex array, buffer bindings, the active texture, units 0 to 3 and their
/// samplers, pixel unpacking, the provoking vertex, and the clear, depth, blend, cull and colour-mask state.
/// Drawing turns multisampling on. It turns off whatever else could alter or drop a pixel: stencil, polygon
/// offset, smoothing, coverage, sRGB conversion, clip distances, primitive restart and the like. Leave
/// glClipControl at its default.
class Context {
public:
    /// @throws Error if the context is older than OpenGL 3.3.
    explicit Context(GetProcAddress get_proc_address);
    ~Context();

    /// The driver's GL_RENDERER.
    [[nodiscard]] std::string renderer_name() const;
    /// Whether the driver is one that draws on the CPU.
    [[nodiscard]] bool is_software() const;

    /// Waits until all that has been asked for is drawn.
    void finish() const;

    /// @throws Error if OpenGL has recorded an error since the last call.
    void check_errors() const;

private:
    friend const GladGLContext& detail::api_of(const Context& context);

    std::unique_ptr<GladGLContext> api_;
};

}  // namespace voxatlas::gl
