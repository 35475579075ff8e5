#include "app/headless.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <array>
#include <cstring>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/requirement.hpp"

namespace voxatlas::app {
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

bool make_context_current(EGLDisplay display) {
    constexpr std::array<EGLint, 7> kCore33{EGL_CONTEXT_MAJOR_VERSION,
                                            3,
                                            EGL_CONTEXT_MINOR_VERSION,
                                            3,
                                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                            EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCore33.data());
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

}  // namespace

void Headless::DisplayCloser::operator()(void* display) const {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
    eglReleaseThread();
}

Headless::Headless() {
    bool found_driver = false;
    for (EGLDisplay display : candidate_displays()) {
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) != EGL_TRUE) continue;
        found_driver = true;
        display_.reset(display);
        if (make_context_current(display)) {
            context_ = std::make_unique<gl::Context>(eglGetProcAddress);
            return;
        }
        display_.reset();
    }
    if (found_driver) throw Error(fmt::format("the driver is too old: {}", gl::kNeedsOpenGl33));
    throw Error(
        "no EGL driver was found; install one with OpenGL 3.3, such as Mesa (libegl-mesa0, libgl1-mesa-dri)");
}

}  // namespace voxatlas::app
