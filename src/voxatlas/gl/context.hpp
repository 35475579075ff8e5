#pragma once

#include <memory>
#include <string>

struct GladGLContext;

namespace voxatlas::gl {

using Function = void (*)();
/// glfwGetProcAddress, eglGetProcAddress or the like.
using GetProcAddress = Function (*)(const char* name);

/// The functions of the caller's OpenGL context. They are kept here and not in globals, so they cannot
/// clash with the caller's own loader. The context must be current on the calling thread whenever this
/// or anything made from it is used or destroyed, and this must outlive what is made from it.
class Context {
public:
    /// @throws Error if the context is older than OpenGL 3.3.
    explicit Context(GetProcAddress get_proc_address);
    ~Context();

    [[nodiscard]] std::string renderer_name() const;
    /// Whether the driver is one that draws on the CPU.
    [[nodiscard]] bool is_software() const;

    /// Waits until all that has been asked for is drawn.
    void finish() const;

    /// @throws Error if OpenGL has recorded an error since the last call.
    void check_errors() const;

    [[nodiscard]] const GladGLContext& api() const { return *api_; }

private:
    std::unique_ptr<GladGLContext> api_;
};

/// What to tell a user whose driver cannot make the context that we need.
inline constexpr const char* kNeedsOpenGl33 =
    "voxatlas needs OpenGL 3.3 or later; update the graphics driver";

}  // namespace voxatlas::gl
