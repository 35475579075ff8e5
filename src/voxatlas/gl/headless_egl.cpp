#include "voxatlas/gl/headless.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <mutex>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/requirement.hpp"

namespace voxatlas::gl {
namespace {

std::vector<EGLDeviceEXT> list_devices() {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    if (query != nullptr) query(static_cast<EGLint>(devices.size()), devices.data(), &count);
    devices.resize(count);
    return devices;
}

bool has_nvidia_driver(EGLDeviceEXT device) {
    const auto query =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    const char* extensions = query != nullptr ? query(device, EGL_EXTENSIONS) : nullptr;
    return extensions != nullptr && std::strstr(extensions, "EGL_NV_device_cuda") != nullptr;
}

// Best first. Mesa's surfaceless platform takes a GPU that Mesa drives, or else renders in software.
// It cannot see NVIDIA's driver, so those devices come before it.
std::vector<EGLDisplay> candidate_displays() {
    std::vector<EGLDisplay> displays;
    std::vector<EGLDisplay> others;
    for (EGLDeviceEXT device : list_devices()) {
        std::vector<EGLDisplay>& list = has_nvidia_driver(device) ? displays : others;
        list.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    displays.insert(displays.end(), others.begin(), others.end());
    return displays;
}

/// EGL has one handle for each display in a process, and does not count who has initialised it.
class DisplayUse {
public:
    explicit DisplayUse(EGLDisplay display) : display_(display) {
        const std::scoped_lock lock(users().mutex);
        is_open_ = display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE;
        if (is_open_) ++users().counts[display];
    }
    DisplayUse(const DisplayUse&) = delete;
    DisplayUse& operator=(const DisplayUse&) = delete;
    // Ending it also ends the driver's threads, so the process may fork afterwards.
    ~DisplayUse() {
        const std::scoped_lock lock(users().mutex);
        if (is_open_ && --users().counts[display_] == 0 && eglGetCurrentDisplay() != display_)
            eglTerminate(display_);
    }

    [[nodiscard]] bool is_open() const { return is_open_; }

private:
    struct Users {
        std::mutex mutex;
        std::map<EGLDisplay, int> counts;
    };

    static Users& users() {
        static Users all;
        return all;
    }

    EGLDisplay display_;
    bool is_open_;
};

/// What was current on this thread when this was made.
struct CurrentContext {
    EGLenum api = eglQueryAPI();
    EGLDisplay display = eglGetCurrentDisplay();
    EGLSurface drawn = eglGetCurrentSurface(EGL_DRAW);
    EGLSurface read = eglGetCurrentSurface(EGL_READ);
    EGLContext context = eglGetCurrentContext();
};

EGLContext create_core_context(EGLDisplay display) {
    constexpr std::array<EGLint, 7> kCore33{EGL_CONTEXT_MAJOR_VERSION,
                                            3,
                                            EGL_CONTEXT_MINOR_VERSION,
                                            3,
                                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                            EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCore33.data());
}

}  // namespace

struct Headless::State {
    explicit State(EGLDisplay candidate) : display(candidate), use(candidate) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (handle == EGL_NO_CONTEXT) return;
        if (eglGetCurrentContext() == handle) {
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglBindAPI(before.api);
            if (before.context != EGL_NO_CONTEXT)
                eglMakeCurrent(before.display, before.drawn, before.read, before.context);
        }
        eglDestroyContext(display, handle);
    }

    CurrentContext before;
    EGLDisplay display;
    DisplayUse use;
    EGLContext handle = EGL_NO_CONTEXT;
    std::optional<Context> context;
};

Headless::Headless() {
    bool found_driver = false;
    for (EGLDisplay display : candidate_displays()) {
        auto state = std::make_unique<State>(display);
        if (!state->use.is_open()) continue;
        found_driver = true;
        state->handle = create_core_context(display);
        if (state->handle == EGL_NO_CONTEXT) continue;
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, state->handle) == EGL_TRUE) {
            state->context.emplace(eglGetProcAddress);
            state_ = std::move(state);
            return;
        }
        if (eglGetError() == EGL_BAD_ACCESS)
            throw Error(
                "another OpenGL context is current on this thread; release it, or use another thread");
    }
    if (found_driver) throw Error(fmt::format("the driver is too old: {}", kNeedsOpenGl33));
    throw Error(
        "no EGL driver was found; install one with OpenGL 3.3, such as Mesa (libegl-mesa0, libgl1-mesa-dri)");
}

Headless::~Headless() = default;

const Context& Headless::context() const { return *state_->context; }

}  // namespace voxatlas::gl
