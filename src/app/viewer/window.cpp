#include "app/viewer/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

// Debian keeps the backends in a folder of their own, and conda-forge beside imgui.h.
#if __has_include(<imgui_impl_glfw.h>)
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#else
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#endif

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <glm/common.hpp>
#include <span>
#include <string_view>
#include <utility>

#include "app/viewer/panels/style.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/platform.hpp"
#include "voxatlas/gl/requirement.hpp"

namespace voxatlas::app {
namespace {

// Neither a signal nor another thread's news is an event, so a wait looks for them this often.
constexpr double kIdleGlance = 0.025, kHiddenGlance = 0.1;

// GLFW does not say which monitor shows a window.
int fastest_refresh_rate() {
    int count = 0, fastest = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]))
            fastest = std::max(fastest, mode->refreshRate);
    }
    return fastest;
}

std::string last_glfw_error() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    return reason == nullptr ? "no reason given" : reason;
}

GLFWwindow* create_window(const std::string& title, glm::ivec2 size, int samples) {
    platform::catch_quit_requests();  // Before the window shows, since one may come at once.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);  // The user's paths are from the working folder.
    if (glfwInit() == GLFW_FALSE) {
        throw Error(
            fmt::format("cannot open a window ({}); with no display, use \"voxatlas render -o OUT.png\"",
                        last_glfw_error()));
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
    const std::string message =
        fmt::format("cannot open a window ({}): {}", last_glfw_error(), gl::kNeedsOpenGl33);
    glfwTerminate();
    throw Error(message);
}

void start_panels(GLFWwindow* window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;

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
    glfwSetWindowSizeLimits(handle_.get(), std::min(size.x, 320), std::min(size.y, 180), GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_.get());
    // Wayland does not say when a window is minimised, and a swap that waits for the monitor then never
    // returns. It never tears either, so the Pacer alone is enough there.
    glfwSwapInterval(std::getenv("WAYLAND_DISPLAY") == nullptr ? 1 : 0);
    context_ = std::make_unique<gl::Context>(glfwGetProcAddress);
    listen();
    start_panels(handle_.get());
    pacer_.set_refresh_rate(fastest_refresh_rate());
    stay_awake();
    last_frame_time_ = glfwGetTime();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

// Every callback finds its window through this, so that every event ends an idle wait.
Window& Window::woken(GLFWwindow* handle) {
    Window& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
    window.stay_awake();
    return window;
}

void Window::stay_awake() { pacer_.note_activity(glfwGetTime()); }

// Through callbacks, since polling would miss a press that is shorter than a frame.
void Window::listen() {
    GLFWwindow* window = handle_.get();
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int /*scancode*/, int action, int modifiers) {
        woken(handle).on_key(key, action, modifiers);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int modifiers) {
        woken(handle).on_button(button, action, modifiers);
    });
    glfwSetScrollCallback(window, [](GLFWwindow* handle, double /*across*/, double notches) {
        woken(handle).input_.wheel += notches;
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) {
        woken(handle).on_cursor({x, y});
    });
    glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
        // In UTF-8 on every system.
        for (const std::string_view path : std::span(paths, count))
            woken(handle).input_.dropped.emplace_back(std::u8string(path.begin(), path.end()));
    });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* handle, int focused) {
        woken(handle).cursor_.reset();
        if (focused == GLFW_FALSE) woken(handle).capture_mouse(false);
        if (focused == GLFW_TRUE) woken(handle).pacer_.set_refresh_rate(fastest_refresh_rate());
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* handle) { woken(handle); });
    glfwSetWindowIconifyCallback(window, [](GLFWwindow* handle, int /*iconified*/) { woken(handle); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* handle, int entered) {
        Window& self = woken(handle);
        if (entered == GLFW_FALSE) self.pointer_.forget();
    });
    glfwSetCharCallback(window, [](GLFWwindow* handle, unsigned /*letter*/) { woken(handle); });
    glfwSetFramebufferSizeCallback(window,
                                   [](GLFWwindow* handle, int /*width*/, int /*height*/) { woken(handle); });
}

void Window::on_key(int key, int action, int modifiers) {
    if (action == GLFW_RELEASE) down_.erase(key);
    const bool repeats = action == GLFW_REPEAT && (key == GLFW_KEY_PAGE_DOWN || key == GLFW_KEY_PAGE_UP);
    if (action != GLFW_PRESS && !repeats) return;
    const char shortcut = (modifiers & GLFW_MOD_CONTROL) != 0 ? key_label(key)[0] : '\0';
    if (shortcut == 'Q') return ask_to_close();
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

void Window::on_button(int button, int action, int modifiers) {
    const bool is_left = button == GLFW_MOUSE_BUTTON_LEFT;
    if (action == GLFW_RELEASE) {
        input_.buttons.erase(button);
        return pointer_.release(is_left);
    }
    input_.buttons.insert(button);
    captured_ ? input_.clicks.push_back({button, modifiers}) : pointer_.press(is_left);
}

// The first movement after a capture is a jump to wherever the system put the cursor.
void Window::on_cursor(glm::dvec2 position) {
    if (captured_ && cursor_) input_.look += position - *cursor_;
    if (!captured_) pointer_.move_to(position);
    cursor_ = position;
}

void Window::capture_mouse(bool captured) {
    if (captured == captured_) return;
    captured_ = captured;
    pointer_.forget();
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
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor))
            glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

void Window::ask_to_close() { glfwSetWindowShouldClose(handle_.get(), GLFW_TRUE); }

bool Window::quitting() const {
    return platform::quit_requested() || glfwWindowShouldClose(handle_.get()) == GLFW_TRUE;
}

bool Window::hidden() const {
    const glm::ivec2 size = framebuffer_size();
    return size.x == 0 || size.y == 0 || glfwGetWindowAttrib(handle_.get(), GLFW_ICONIFIED) == GLFW_TRUE ||
           glfwGetWindowAttrib(handle_.get(), GLFW_VISIBLE) == GLFW_FALSE;
}

// Returns whether the window rested, idle or hidden.
bool Window::wait_for_frame(const std::function<bool()>& has_news) {
    glfwPollEvents();
    bool rested = false;
    while (!quitting()) {
        if (pacer_.idle() && has_news && has_news()) stay_awake();
        const double wait = pacer_.next_frame() - glfwGetTime();
        if (wait <= 0) break;
        rested = rested || pacer_.idle();
        glfwWaitEventsTimeout(std::min(wait, kIdleGlance));
    }
    while (!quitting() && hidden()) {
        rested = true;
        glfwWaitEventsTimeout(kHiddenGlance);
    }
    return rested;
}

bool Window::begin_frame(const std::function<bool()>& has_news) {
    if (!std::exchange(keeps_input_, false)) input_ = {.held = down_, .buttons = input_.buttons};
    if (!input_.held.empty() || !input_.buttons.empty()) stay_awake();
    const bool rested = wait_for_frame(has_news);
    if (quitting()) return false;

    const double now = glfwGetTime();
    input_.elapsed = now - std::exchange(last_frame_time_, now);
    input_.seconds = rested ? pacer_.refresh_period() : input_.elapsed;
    pacer_.begin_frame(now);
    cpu_before_frame_ = platform::cpu_seconds();
    start_panel_frame();
    // Only now does ImGui know what lies under the pointer.
    const bool on_panel = ImGui::GetIO().WantCaptureMouse;
    input_.gestures = pointer_.take(on_panel);
    if (on_panel) input_.wheel = 0;
    return true;
}

// The window may move to a monitor of another scale at any frame.
void Window::update_panel_style() {
    constexpr glm::vec2 kLeastRoom(800, 500);
    float content_scale = 1;
    glfwGetWindowContentScale(handle_.get(), &content_scale, nullptr);
    // Where the window's units are already scaled, as on macOS and Wayland, the panels need no more.
    const float of_monitor = std::max(1.0F, content_scale / density());
    const glm::vec2 room = glm::vec2(framebuffer_size()) / (density() * of_monitor) / kLeastRoom;
    const float fitting = std::max(1.0F, std::floor(4 * std::min(room.x, room.y)) / 4);
    // In steps, or rounding would make the font again at each size of the window.
    const glm::vec2 scale =
        glm::round(glm::vec2(of_monitor * std::min(wanted_panel_scale_, fitting), density()) * 16.0F) / 16.0F;
    if (std::exchange(styled_for_, scale) == scale) return;
    set_panel_style({.size = scale.x, .density = scale.y});
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyDeviceObjects();  // The next frame makes them again, with the new font.
#endif
}

void Window::start_panel_frame() {
    update_panel_style();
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
    pacer_.end_frame(platform::cpu_seconds() - cpu_before_frame_);
    frame_times_.add(1000 * (glfwGetTime() - last_frame_time_));
}

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(handle_.get(), &size.x, &size.y);
    return size;
}

float Window::density() const {
    int width = 0;
    glfwGetWindowSize(handle_.get(), &width, nullptr);
    return static_cast<float>(std::max(framebuffer_size().x, 1)) / static_cast<float>(std::max(width, 1));
}

void Window::set_title(const std::string& title) { glfwSetWindowTitle(handle_.get(), title.c_str()); }

std::string Window::key_label(int key) {
    // Keyboards with other letters print the Latin ones too.
    const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
    const int letter = name != nullptr && name[0] > ' ' && name[1] == 0 ? name[0] : key;
    return letter > ' ' && letter < 127 ? std::string(1, static_cast<char>(std::toupper(letter))) : "";
}

}  // namespace voxatlas::app
