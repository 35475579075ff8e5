#pragma once

#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/viewer/frame_times.hpp"
#include "app/viewer/pacer.hpp"
#include "app/viewer/pointer.hpp"
#include "voxatlas/gl/context.hpp"

struct GLFWwindow;

namespace voxatlas::app {

/// What the user did since the last frame. Keys are GLFW's, which name places on a US keyboard.
struct Input {
    struct Press {
        int code;
        int modifiers;
        char shortcut = 0;  ///< With Ctrl: the capital letter that is printed on the key.
    };

    std::vector<Press> keys;
    std::vector<Press> clicks;  ///< Of the captured mouse.
    std::set<int> held;         ///< Down now, or at any time since the last frame.
    std::set<int> buttons;      ///< Of the mouse, down now.
    double wheel = 0;           ///< Notches, away from the user. None over a panel.
    glm::dvec2 look{0};         ///< Movement of the captured mouse.
    Gestures gestures;          ///< Of the free mouse.
    std::vector<std::filesystem::path> dropped;
    double seconds = 0;  ///< To move by. Leaves out an idle wait, so that the key which ends one is no jump.
    double elapsed = 0;  ///< Seconds by the clock, for animations.
};

/// A window with an OpenGL 3.3 context and Dear ImGui. Only one may exist at a time, on the main thread.
class Window {
public:
    /// @throws Error if there is no display, or its driver is too old.
    Window(const std::string& title, glm::ivec2 size, int samples);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Waits until a frame is due (see Pacer) and the window can be seen, collects input and starts the
    /// frame. An idle wait asks `has_news` many times a second, and ends on true as it does on any event.
    /// Returns false once the user, or a signal, has asked to quit.
    bool begin_frame(const std::function<bool()>& has_news = {});
    /// Draws the panels over the picture and shows it.
    void end_frame();
    /// The next frame gets this one's keys, clicks and dropped files too, since nothing could act on them
    /// yet.
    void keep_input() { keeps_input_ = true; }
    /// Keeps the full frame rate for a while, as input does.
    void stay_awake();
    /// Starts the next frame at most this long after the start of this one, even if the window is idle.
    void draw_again_within(double seconds) { pacer_.draw_by(last_frame_time_ + seconds); }

    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] const gl::Context& context() const { return *context_; }
    /// From the start of each frame until the driver had taken it; no waits between frames.
    [[nodiscard]] const FrameTimes& frame_times() const { return frame_times_; }
    /// Of the monitor, in seconds.
    [[nodiscard]] double refresh_period() const { return pacer_.refresh_period(); }
    /// In pixels, which on a dense display are not the window's units. May change at any frame.
    [[nodiscard]] glm::ivec2 framebuffer_size() const;
    /// Pixels to one of the window's units.
    [[nodiscard]] float density() const;

    /// Enlarges the panels beyond what the monitor asks for, as far as they still fit.
    void set_panel_scale(float scale) { wanted_panel_scale_ = scale; }
    void toggle_full_screen();
    void ask_to_close();
    void set_title(const std::string& title);
    void capture_mouse(bool captured);
    [[nodiscard]] bool has_mouse() const { return captured_; }

    /// What the user's keyboard layout prints on a key.
    [[nodiscard]] static std::string key_label(int key);

private:
    struct Closer {
        void operator()(GLFWwindow* window) const;
    };

    static Window& woken(GLFWwindow* handle);
    void listen();
    void on_key(int key, int action, int modifiers);
    void on_cursor(glm::dvec2 position);
    void on_button(int button, int action, int modifiers);
    void update_panel_style();
    [[nodiscard]] bool quitting() const;
    [[nodiscard]] bool hidden() const;
    bool wait_for_frame(const std::function<bool()>& has_news);
    void start_panel_frame();

    std::unique_ptr<GLFWwindow, Closer> handle_;
    std::unique_ptr<gl::Context> context_;
    Input input_;
    std::set<int> down_;
    std::vector<int> typed_;  // The keys pressed in a text field since the last frame.
    bool keeps_input_ = false;
    bool captured_ = false;
    std::optional<glm::dvec2> cursor_;
    Pointer pointer_;
    float wanted_panel_scale_ = 1;
    glm::vec2 styled_for_{0};  // The size and the density of a PanelScale.
    glm::ivec2 windowed_position_{0}, windowed_size_{0};
    Pacer pacer_;
    FrameTimes frame_times_;
    double last_frame_time_ = 0;
    double cpu_before_frame_ = 0;
};

}  // namespace voxatlas::app
