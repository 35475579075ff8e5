#include "voxatlas/gl/context.hpp"

#include <fmt/format.h>
#include <glad/gl.h>

#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/requirement.hpp"

namespace voxatlas::gl {

Context::Context(GetProcAddress get_proc_address) : api_(std::make_unique<GladGLContext>()) {
    const int version = gladLoadGLContext(api_.get(), get_proc_address);
    if (version == 0) throw Error("no OpenGL context is current on this thread; make one current first");
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        throw Error(fmt::format("the driver offers OpenGL {}.{}, and {}", GLAD_VERSION_MAJOR(version),
                                GLAD_VERSION_MINOR(version), kNeedsOpenGl33));
    }
}

Context::~Context() = default;

const GladGLContext& detail::api_of(const Context& context) { return *context.api_; }

bool Context::is_software() const {
    const std::string name = renderer_name();
    return name.starts_with("llvmpipe") || name.starts_with("softpipe") ||
           name.find("Software") != std::string::npos || name.find("SwiftShader") != std::string::npos ||
           name.find("Basic Render") != std::string::npos;
}

std::string Context::renderer_name() const {
    return reinterpret_cast<const char*>(api_->GetString(GL_RENDERER));
}

void Context::finish() const { api_->Finish(); }

void Context::check_errors() const {
    // A driver may keep a flag for each kind of error, and gives them in any order.
    // A lost context reports errors for ever.
    constexpr int kMostFlags = 16;
    GLenum error = GL_NO_ERROR;
    for (int flag = 0; flag < kMostFlags; ++flag) {
        const GLenum next = api_->GetError();
        if (next == GL_NO_ERROR) break;
        if (error == GL_NO_ERROR || next == GL_OUT_OF_MEMORY) error = next;
    }
    if (error == GL_OUT_OF_MEMORY)
        throw Error("the graphics driver ran out of memory; try a smaller view or atlas");
    if (error != GL_NO_ERROR)
        throw Error(fmt::format("the graphics driver reported OpenGL error {:#x}", error));
}

}  // namespace voxatlas::gl
