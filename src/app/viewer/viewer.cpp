#include "app/viewer/viewer.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/cli/report.hpp"
#include "app/file_names.hpp"
#include "app/view_setup.hpp"
#include "app/viewer/atlas_panel.hpp"
#include "app/viewer/settings_panel.hpp"
#include "app/viewer/solids.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::app {
namespace {

constexpr double kHoursPerSecond = 24.0 / (20 * 60);
constexpr double kUnannouncedLoadingSeconds = 1;
constexpr double kLeastMotion = 1e-4;  // Blocks a frame. A glide never quite ends.

std::string window_title(const InputWorld& input) { return "voxatlas: " + input.name; }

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
    window_->set_title(window_title(editor_->input()));
    // These name a place in the first world, or its file.
    options_.world.bounds.reset();
    options_.world.dimension.clear();
    options_.view.pose.reset();
    options_.save.reset();
    notice_.show(fmt::format("{}. Click to look around; F1 lists the keys.", themes_->caption()), 6);
}

std::unique_ptr<WorldEditor> Viewer::make_editor(InputWorld input) const {
    ViewerOptions options = options_;
    options.view.fov = preferences_.settings().fov;
    return std::make_unique<WorldEditor>(std::move(input), options);
}

gl::WorldRendererOptions Viewer::options_for_renderer() const {
    gl::WorldRendererOptions options = renderer_options(editor_->input(), options_.world, options_.view);
    if (editor_->input().streams() || options.distance) options.distance = preferences_.settings().distance;
    return options;
}

void Viewer::run() {
    while (window_->begin_frame([this] { return has_news(); })) {
        const glm::dvec3 eye_before = editor_->camera().position;
        const Input& input = window_->input();
        // Keys that are typed into the block list are text, and the click that captures is no edit.
        Input for_world = menu_ == Menu::blocks ? Input{.seconds = input.seconds} : input;
        if (!window_->has_mouse() && !for_world.clicks.empty())
            for_world.clicks.erase(for_world.clicks.begin());
        handle(input);
        enter_opened_world();
        apply_current_theme();
        apply_settings(input.elapsed);
        play(std::move(for_world));
        draw_world();
        if (std::exchange(wants_screenshot_, false)) save_screenshot();
        draw_panels();
        window_->end_frame();
        ++frames_;
        const bool moved = glm::distance(eye_before, editor_->camera().position) > kLeastMotion;
        if (moved || opening_.valid() || !renderer_.is_complete()) window_->stay_awake();
    }
}

void Viewer::close() {
    editor_->autosaver().close();
    if (!lost_edits_.empty()) throw Error(lost_edits_);
}

// Whether another thread has something to show.
bool Viewer::has_news() {
    themes_->update();
    return offered_theme_ != themes_->current() || shown_trouble_ != trouble() ||
           editor_->autosaver().has_news();
}

std::string Viewer::trouble() const {
    return std::string(trim(editor_->autosaver().trouble() + '\n' + themes_->trouble()));
}

void Viewer::handle(const Input& input) {
    if (!input.clicks.empty()) show_menu(Menu::none);
    for (const std::filesystem::path& path : input.dropped) open(path);
    for (const Input::Press& press : input.keys) {
        if (press.shortcut == 0 && (menu_ != Menu::blocks || press.code == GLFW_KEY_ESCAPE))
            handle_key(press.code);
    }
}

void Viewer::handle_key(int key) {
    switch (key) {
        case GLFW_KEY_ESCAPE:
            // From the block list, back to building.
            window_->capture_mouse(std::exchange(menu_, Menu::none) == Menu::blocks);
            shows_help_ = false;
            break;
        case GLFW_KEY_E: show_menu(Menu::blocks); break;
        case GLFW_KEY_O: show_menu(menu_ == Menu::settings ? Menu::none : Menu::settings); break;
        case GLFW_KEY_F: editor_->toggle_walking(notice_); break;
        case GLFW_KEY_T: themes_->next(); break;
        case GLFW_KEY_F1: shows_help_ = !shows_help_; break;
        case GLFW_KEY_F2: wants_screenshot_ = true; break;
        case GLFW_KEY_F3: shows_figures_ = !shows_figures_; break;
        case GLFW_KEY_F4: draw_.wireframe = !draw_.wireframe; break;
        case GLFW_KEY_F5: shows_atlas_ = !shows_atlas_; break;
        default: break;
    }
}

void Viewer::show_menu(Menu menu) {
    menu_ = menu;
    window_->capture_mouse(menu == Menu::none);
    if (menu != Menu::none) shows_help_ = false;
    if (menu == Menu::blocks) editor_->block_list().clear_search();
}

void Viewer::play(Input input) {
    const Settings& settings = preferences_.settings();
    input.look *= glm::dvec2(1, settings.invert_mouse ? -1 : 1) * settings.mouse_speed;
    editor_->move(input, notice_);
    editor_->build(window_->has_mouse() ? input : Input{.keys = input.keys}, renderer_.distance(), notice_);
}

void Viewer::apply_settings(double seconds) {
    Settings& settings = preferences_.settings();
    if (settings.time_runs)
        settings.time_of_day = std::fmod(settings.time_of_day + seconds * kHoursPerSecond, 24);
    editor_->camera().fov = settings.fov;
    draw_.time_of_day = settings.time_of_day;
    draw_.brightness = static_cast<float>(settings.brightness);
    if (renderer_.distance() && renderer_.distance() != settings.distance)
        renderer_.set_distance(settings.distance);
}

void Viewer::draw_world() {
    draw_.seconds += window_->input().elapsed;
    draw_.size = window_->framebuffer_size();
    renderer_.update(editor_->camera(), draw_.size);
    if (renderer_.is_complete()) loading_for_.reset();
    if (loading_for_) *loading_for_ += window_->input().elapsed;
    detail_.draw_frame(renderer_, editor_->camera(),
                       [&] { renderer_.draw(editor_->camera(), draw_, editor_->creatures(draw_.seconds)); });
    if (const auto due = editor_->seconds_to_next_sprite()) window_->draw_again_within(*due);
}

void Viewer::open(const std::filesystem::path& path) {
    try {
        if (!is_world_file(path)) return themes_->add(path);
        ViewerOptions options = options_;
        options.world.path = path;
        opening_ = std::async(std::launch::async, open_for_viewer, options);
        opening_caption_ = "Opening " + path.filename().string();
    } catch (const Error& error) {
        notice_.show_error(error);
    }
}

void Viewer::enter_opened_world() {
    if (!opening_.valid() || opening_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
        InputWorld opened = opening_.get();
        if (!editor_->autosaver().trouble().empty())
            throw Error(opened.name + ": not opened, since the edits of this world are not saved yet");
        options_.view.size = window_->framebuffer_size();
        const std::unique_ptr<WorldEditor> closed = std::exchange(editor_, make_editor(std::move(opened)));
        close_earlier(*closed);
    } catch (const std::exception& error) {
        return notice_.show_error(error);
    }
    renderer_.set_world(editor_->input().world, options_for_renderer());
    loading_for_ = 0;
    themes_->set_palette(editor_->input().file.palette);
    window_->set_title(window_title(editor_->input()));
}

void Viewer::close_earlier(WorldEditor& editor) {
    edits_of_closed_worlds_ += editor.edits();
    try {
        editor.autosaver().close();
    } catch (const Error& error) {
        lost_edits_ = error.what();
        notice_.show_error(error);
    }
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

void Viewer::save_screenshot() {
    Image picture = gl::read_pixels(window_->context(), draw_.size);
    for (Rgba& pixel : picture.pixels) pixel.a = 255;
    try {
        const std::filesystem::path path =
            unused_path(std::filesystem::current_path(), "voxatlas-" + timestamp(), ".png");
        write_png(path, picture);
        notice_.show("Saved " + path.string());
    } catch (const std::runtime_error& error) {
        notice_.show_error(error);
    }
}

void Viewer::draw_menu() {
    if (menu_ == Menu::blocks) {
        if (const Block* chosen =
                editor_->block_list().draw({renderer_.theme(), renderer_.atlas_texture()})) {
            editor_->builder().hotbar().take(*chosen);
            show_menu(Menu::none);
        }
    }
    if (menu_ == Menu::settings && draw_settings_panel(preferences_, renderer_.distance().has_value()))
        return;
    try {
        preferences_.write_changes();
    } catch (const Error& error) {
        notice_.show_error(error);
    }
}

void Viewer::draw_panels() {
    editor_->block_list().set_registry(renderer_.blocks().registry());
    editor_->builder().hotbar().set_registry(renderer_.blocks().registry());
    if (window_->has_mouse() && editor_->builder().target())
        draw_outline(editor_->camera(), extent_at(editor_->world(), editor_->builder().target()->position));
    if (window_->has_mouse() || shows_atlas_) draw_crosshair();
    if (window_->has_mouse() && !shows_help_)
        draw_hotbar(editor_->builder().hotbar(), {renderer_.theme(), renderer_.atlas_texture()});
    if (opening_.valid()) draw_loading(opening_caption_);
    if (loading_for_ > kUnannouncedLoadingSeconds)
        draw_columns_waiting(renderer_.scene_stats().columns_waiting);
    draw_menu();
    if (shows_help_) draw_help();
    if (shows_figures_)
        draw_figures(stats(), window_->frame_times(), renderer_.theme().name,
                     window_->context().renderer_name());
    if (shows_atlas_) {
        draw_atlas_panel(renderer_.theme(), renderer_.atlas_texture(), renderer_.blocks(),
                         editor_->inspect());
    }
    if (std::string latest = trouble(); latest != shown_trouble_) {
        shown_trouble_ = std::move(latest);
        window_->stay_awake();
    }
    if (!shown_trouble_.empty()) draw_trouble(shown_trouble_);
    if (std::string news = editor_->autosaver().take_news(); !news.empty()) notice_.show(std::move(news), 12);
    notice_.draw(*window_);
}

ViewerStats Viewer::stats() const {
    return {frames_, edits_of_closed_worlds_ + editor_->edits(), editor_->camera(), renderer_.render_stats(),
            renderer_.scene_stats()};
}

}  // namespace voxatlas::app
