// Headless where there is no EGL, as on Windows and macOS: the context of a window that is never shown.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <memory>
#include <mutex>
#include <optional>

#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/headless.hpp"
#include "voxatlas/gl/requirement.hpp"

namespace voxatlas::gl {
namespace {

std::unique_lock<std::mutex> guard_glfw() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

// GLFW is never terminated, since the caller may have windows of its own.
GLFWwindow* create_hidden_window() {
    const auto guard = guard_glfw();
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        if (GLFWwindow* window = glfwCreateWindow(1, 1, "", nullptr, nullptr)) {
            glfwDefaultWindowHints();
            return window;
        }
    }
    const char* reason = nullptr;
    glfwGetError(&reason);
    throw Error(fmt::format("cannot open a hidden window to draw in ({}): {}",
                            reason != nullptr ? reason : "no reason given", kNeedsOpenGl33));
}

}  // namespace

struct Headless::State {
    State() : window(create_hidden_window()), before(glfwGetCurrentContext()) {
        glfwMakeContextCurrent(window);
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (glfwGetCurrentContext() == window) glfwMakeContextCurrent(before);
        const auto guard = guard_glfw();
        glfwDestroyWindow(window);
    }

    GLFWwindow* window;
    GLFWwindow* before;
    std::optional<Context> context;
};

Headless::Headless() : state_(std::make_unique<State>()) { state_->context.emplace(glfwGetProcAddress); }

Headless::~Headless() = default;

const Context& Headless::context() const { return *state_->context; }

}  // namespace voxatlas::gl
