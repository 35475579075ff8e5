#include "app/viewer/viewer.hpp"

#include <cmath>
#include <exception>
#include <glm/geometric.hpp>
#include <string>
#include <utility>

#include "app/view_setup.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

constexpr double kHoursPerSecond = 24.0 / (20 * 60);
constexpr double kOrbitFovShare = 4.0 / 7;  // From so near, the usual field of view would bend a house.
constexpr double kLeastMotion = 1e-4;       // Blocks a frame. A glide never quite ends.

}  // namespace

Viewer::Viewer(const ViewerOptions& options) : Viewer(options, start_viewer(options)) {}

Viewer::Viewer(const ViewerOptions& options, ViewerStart start)
    : preferences_(std::move(start.preferences)),
      options_(options),
      themes_(std::move(start.themes)),
      offered_theme_(themes_->current()),
      editor_(std::move(start.editor)),
      window_(std::move(start.window)),
      renderer_(window_->context(), editor_->input().world, offered_theme_, options_for_renderer()),
      draw_(draw_options(options.world, options.view)) {
    window_->set_title("voxatlas: " + editor_->input().name);
    if (const auto& path = options.save ? options.save : options.world.path) recent_.add(*path);
    // These name a place in the first world, or its file.
    options_.world.bounds.reset();
    options_.world.dimension.clear();
    options_.view.pose.reset();
    options_.view.layers = {};
    options_.save.reset();
}

gl::WorldRendererOptions Viewer::options_for_renderer() const {
    gl::WorldRendererOptions options = renderer_options(editor_->input(), options_.world, options_.view);
    if (editor_->input().streams() || options.distance) options.distance = preferences_.settings().distance;
    options.layers = editor_->layers().shown();
    return options;
}

void Viewer::run() {
    while (window_->begin_frame([this] { return has_news(); })) {
        const glm::dvec3 eye_before = editor_->camera().position;
        const Input& input = window_->input();
        // Keys that are typed into a dialog are text, and move nothing.
        const bool is_typing = dialog_ == Dialog::blocks || dialog_ == Dialog::files;
        Input for_world = is_typing ? Input{.seconds = input.seconds} : input;
        handle(input);
        jobs_.finish_ready([this](const std::exception& error) { notice_.show_error(error); });
        apply_current_theme();
        apply_settings(input.elapsed);
        lay_out();
        play(std::move(for_world));
        draw_world();
        draw_panels();
        window_->end_frame();
        ++frames_;
        const bool moved = glm::distance(eye_before, editor_->camera().position) > kLeastMotion;
        if (moved || !jobs_.empty() || !renderer_.is_complete()) window_->stay_awake();
    }
}

void Viewer::close() {
    editor_->autosaver().close();
    if (!lost_edits_.empty()) throw Error(lost_edits_);
}

// Whether another thread has something to show.
bool Viewer::has_news() {
    themes_->update();
    return offered_theme_ != themes_->current() || notice_.trouble() != trouble() ||
           editor_->autosaver().has_news();
}

std::string Viewer::trouble() const {
    return std::string(trim(editor_->autosaver().trouble() + '\n' + themes_->trouble()));
}

void Viewer::play(Input input) {
    const Settings& settings = preferences_.settings();
    input.look *= glm::dvec2(1, settings.invert_mouse ? -1 : 1) * settings.mouse_speed;
    editor_->set_stage(layout_.stage.size(), layout_.view.size().y);
    if (!window_->has_mouse()) editor_->orbit(input.gestures, input.wheel, layout_.view.size().y);
    editor_->move(input, notice_);
    editor_->build(window_->has_mouse() ? input : Input{.keys = input.keys}, renderer_.distance(), notice_);
}

void Viewer::apply_settings(double seconds) {
    Settings& settings = preferences_.settings();
    if (settings.time_runs)
        settings.time_of_day = std::fmod(settings.time_of_day + seconds * kHoursPerSecond, 24);
    const double orbit_fov = options_.view.fov ? settings.fov : settings.fov * kOrbitFovShare;
    editor_->set_fov(settings.fov, orbit_fov, window_->input().seconds);
    draw_.time_of_day = settings.time_of_day;
    draw_.shadows = settings.*shadows_key_.toggle;
    draw_.brightness = static_cast<float>(settings.brightness);
    window_->set_panel_scale(static_cast<float>(settings.panel_scale));
    if (renderer_.distance() && renderer_.distance() != settings.distance)
        renderer_.set_distance(settings.distance);
}

void Viewer::apply_current_theme() {
    themes_->update();
    if (offered_theme_ == themes_->current()) return;
    offered_theme_ = themes_->current();
    try {
        renderer_.set_theme(offered_theme_);
        notice_.show(themes_->caption());
    } catch (const Error& error) {
        notice_.show_error(error);
    }
}

void Viewer::draw_world() {
    const glm::ivec2 pixels = window_->framebuffer_size();
    draw_.seconds += window_->input().elapsed;
    draw_.highlighted.clear();
    if (side_panel_ == SidePanel::materials) draw_.highlighted = materials_.highlighted();
    renderer_.set_layers(editor_->layers().shown());
    renderer_.update(editor_->camera(), pixels);
    if (renderer_.is_complete()) loading_for_.reset();
    if (loading_for_) *loading_for_ += window_->input().elapsed;
    if (std::exchange(wants_screenshot_, false)) save_screenshot();

    const auto width = static_cast<int>(std::ceil(layout_.view.size().x * window_->density()));
    detail_.draw_frame(renderer_, editor_->camera(), [&] { draw_world_at({width, pixels.y}); });
    if (const auto due = editor_->seconds_to_next_sprite()) window_->draw_again_within(*due);
}

// Into the bottom left of the framebuffer that is bound.
void Viewer::draw_world_at(glm::ivec2 size) {
    draw_.size = size;
    renderer_.draw(editor_->camera(), draw_, editor_->creatures(draw_.seconds));
}

ViewerStats Viewer::stats() const {
    return {frames_, edits_of_closed_worlds_ + editor_->edits(), editor_->camera(), renderer_.render_stats(),
            renderer_.scene_stats()};
}

}  // namespace voxatlas::app
