#include "app/viewer/window.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <utility>

#include "app/viewer/widgets.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::app {
namespace {

volatile std::sig_atomic_t quit_signalled = 0;

GLFWwindow* create_window(const std::string& title, glm::ivec2 size, int samples) {
    const char* reason = "";
    if (glfwInit() == GLFW_FALSE) {
        glfwGetError(&reason);
        throw Error(fmt::format(
            "cannot open a window ({}); with no display, use \"voxatlas render -o OUT.png\"", reason));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, samples);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "voxatlas");
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
    if (window != nullptr) return window;
    glfwGetError(&reason);
    const std::string message = fmt::format("cannot open a window ({}): {}", reason, gl::kNeedsOpenGl33);
    glfwTerminate();
    throw Error(message);
}

void start_panels(GLFWwindow* window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;

    // Where window units are already scaled, as on macOS and Wayland, the panels need no more.
    float content_scale = 1;
    int width = 1, pixels = 1;
    glfwGetWindowContentScale(window, &content_scale, nullptr);
    glfwGetWindowSize(window, &width, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const float scale = std::max(1.0F, std::round(content_scale * static_cast<float>(width) /
                                                  static_cast<float>(std::max(pixels, 1))));
    ImFontConfig font;
    font.SizePixels = 13 * scale;
    font.OversampleH = font.OversampleV = 1;
    font.PixelSnapH = true;
    io.Fonts->AddFontDefault(&font);

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6;
    style.FrameRounding = 3;
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 8};
    style.Colors[ImGuiCol_WindowBg] = {0.06F, 0.08F, 0.11F, 0.82F};
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(colour);
    };
    paint({ImGuiCol_FrameBg, ImGuiCol_Button}, IM_COL32(255, 255, 255, 28));
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered},
          IM_COL32(255, 255, 255, 50));
    paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, IM_COL32(190, 140, 50, 255));
    paint({ImGuiCol_CheckMark}, kAccent);
    style.GrabRounding = 3;
    style.ScaleAllSizes(scale);

    ImGui_ImplGlfw_InitForOpenGL(window, true);  // Passes events on to the callbacks that were set before.
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

}  // namespace

void Window::Closer::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
    glfwTerminate();
}

Window::Window(const std::string& title, glm::ivec2 size, int samples)
    : handle_(create_window(title, size, samples)) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { quit_signalled = 1; });
    glfwSetWindowSizeLimits(handle_.get(), std::min(size.x, 320), std::min(size.y, 180), GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_.get());
    glfwSwapInterval(1);
    context_ = std::make_unique<gl::Context>(glfwGetProcAddress);
    listen();
    start_panels(handle_.get());
    last_frame_time_ = glfwGetTime();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

Window& Window::of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

// Through callbacks, since polling would miss a press that is shorter than a frame.
void Window::listen() {
    GLFWwindow* window = handle_.get();
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int /*scancode*/, int action, int modifiers) {
        of(handle).on_key(key, action, modifiers);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int modifiers) {
        if (action == GLFW_RELEASE) of(handle).input_.buttons.erase(button);
        if (action == GLFW_PRESS) of(handle).input_.buttons.insert(button);
        if (action == GLFW_PRESS && !ImGui::GetIO().WantCaptureMouse)
            of(handle).input_.clicks.push_back({button, modifiers});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* handle, double /*across*/, double notches) {
        of(handle).input_.wheel += notches;
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) {
        of(handle).on_cursor({x, y});
    });
    glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
        of(handle).input_.dropped.assign(paths, paths + count);
    });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* handle, int focused) {
        of(handle).cursor_.reset();
        if (focused == GLFW_FALSE) of(handle).capture_mouse(false);
    });
}

void Window::on_key(int key, int action, int modifiers) {
    if (action == GLFW_RELEASE) down_.erase(key);
    if (action != GLFW_PRESS) return;
    const char shortcut = (modifiers & GLFW_MOD_CONTROL) != 0 ? key_label(key)[0] : '\0';
    if (shortcut == 'Q') return glfwSetWindowShouldClose(handle_.get(), GLFW_TRUE);
    if (key == GLFW_KEY_F11) return toggle_full_screen();
    if (ImGui::GetIO().WantTextInput && key != GLFW_KEY_ESCAPE) {
        if (key != GLFW_KEY_UNKNOWN) typed_.push_back(key);
        return;
    }
    input_.keys.push_back({key, modifiers, shortcut});
    if (shortcut != 0) return;  // On AZERTY, Z is also the key that flies forward.
    down_.insert(key);
    input_.held.insert(key);
}

// The first movement after a capture is a jump to wherever the system put the cursor.
void Window::on_cursor(glm::dvec2 position) {
    if (captured_ && cursor_) input_.look += position - *cursor_;
    cursor_ = position;
}

void Window::capture_mouse(bool captured) {
    if (captured == captured_) return;
    captured_ = captured;
    cursor_.reset();
    glfwSetInputMode(handle_.get(), GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = captured ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
}

void Window::toggle_full_screen() {
    GLFWwindow* window = handle_.get();
    cursor_.reset();
    if (glfwGetWindowMonitor(window) != nullptr) {
        glfwSetWindowMonitor(window, nullptr, windowed_position_.x, windowed_position_.y, windowed_size_.x,
                             windowed_size_.y, 0);
    } else if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetWindowPos(window, &windowed_position_.x, &windowed_position_.y);
        glfwGetWindowSize(window, &windowed_size_.x, &windowed_size_.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

bool Window::begin_frame() {
    input_ = {.held = down_, .buttons = input_.buttons};
    glfwPollEvents();
    const auto quitting = [&] {
        return quit_signalled != 0 || glfwWindowShouldClose(handle_.get()) == GLFW_TRUE;
    };
    const auto hidden = [&] {
        return glfwGetWindowAttrib(handle_.get(), GLFW_ICONIFIED) == GLFW_TRUE || framebuffer_size().x == 0 ||
               framebuffer_size().y == 0;
    };
    while (!quitting() && hidden()) {
        glfwWaitEventsTimeout(0.2);  // A signal is no event.
        last_frame_time_ = glfwGetTime();
    }
    if (quitting()) return false;

    const double now = glfwGetTime();
    input_.seconds = now - std::exchange(last_frame_time_, now);
    start_panel_frame();
    return true;
}

void Window::start_panel_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700
    // These versions look at the keys once a frame, and would miss a quick Enter or Backspace.
    for (const int key : typed_) ImGui::GetIO().KeysDown[key] = true;
    ImGui::NewFrame();
    for (const int key : typed_) ImGui::GetIO().KeysDown[key] = glfwGetKey(handle_.get(), key) == GLFW_PRESS;
#else
    ImGui::NewFrame();
#endif
    typed_.clear();
}

void Window::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    context_->check_errors();
    glfwSwapBuffers(handle_.get());
}

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(handle_.get(), &size.x, &size.y);
    return size;
}

void Window::set_title(const std::string& title) { glfwSetWindowTitle(handle_.get(), title.c_str()); }

std::string Window::key_label(int key) {
    // The panels' font has no other letters, and such keyboards print the Latin ones too.
    const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
    const int letter = name != nullptr && name[0] > ' ' && name[1] == 0 ? name[0] : key;
    return letter > ' ' && letter < 127 ? std::string(1, static_cast<char>(std::toupper(letter))) : "";
}

}  // namespace voxatlas::app
