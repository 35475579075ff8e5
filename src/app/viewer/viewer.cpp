#include "app/viewer/viewer.hpp"

#include <GLFW/glfw3.h>
#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/viewer/atlas_panel.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/image/codec.hpp"

namespace voxatlas::app {
namespace {

constexpr double kInspectionReach = 1024;

// A build of any size takes a few seconds to cross.
double cruising_speed(const Subject& subject) {
    return subject.streams
               ? 24
               : std::clamp(glm::length(glm::dvec3(subject.source().bounds()->size())) / 6, 6.0, 60.0);
}

std::filesystem::path free_screenshot_path() {
    const std::string stem = fmt::format("voxatlas-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::filesystem::path path = stem + ".png";
    for (int copy = 2; std::filesystem::exists(path); ++copy) path = fmt::format("{}-{}.png", stem, copy);
    return std::filesystem::absolute(path);
}

}  // namespace

Viewer::Viewer(const Options& options)
    : options_(options),
      subject_(open_subject(options, Extent::any)),
      wardrobe_(subject_, options),
      offered_theme_(wardrobe_.current()),
      worn_theme_(offered_theme_),
      creatures_(subject_, options),
      shot_(compose_shot(subject_, options)),
      flight_(cruising_speed(subject_)),
      window_("voxatlas: " + subject_.name, options.draw.size, options.msaa.value_or(0)),
      renderer_(window_.context()),
      scene_(std::make_unique<Scene>(std::make_shared<World>(subject_.file.source), shot_.scene)) {
    renderer_.set_theme(worn_theme_);
    notice_.show(fmt::format("{}. Click to look around; F1 lists the keys.", wardrobe_.caption()), 6);
}

void Viewer::run() {
    while (window_.begin_frame()) {
        handle(window_.input());
        enter_opened_world();
        wear_current_theme();
        flight_.steer(shot_.camera, window_.input());
        scene_->update(shot_.camera.position, [&](const ChunkMesh& mesh) { renderer_.set_mesh(mesh); });
        shot_.draw.seconds += window_.input().seconds;
        shot_.draw.size = window_.framebuffer_size();
        renderer_.draw(shot_.camera, subject_.source().blocks(), shot_.draw,
                       creatures_.around(scene_->world(), shot_.camera.position, shot_.draw.seconds));
        if (std::exchange(wants_screenshot_, false)) save_screenshot();
        draw_panels();
        window_.end_frame();
        ++frames_;
    }
}

void Viewer::handle(const Input& input) {
    if (!input.clicks.empty()) window_.capture_mouse(true);
    for (const std::filesystem::path& path : input.dropped) open(path);
    for (const Input::Press& press : input.keys) {
        switch (press.code) {
            case GLFW_KEY_ESCAPE: window_.capture_mouse(shows_help_ = false); break;
            case GLFW_KEY_T: wardrobe_.next(); break;
            case GLFW_KEY_F1: shows_help_ = !shows_help_; break;
            case GLFW_KEY_F2: wants_screenshot_ = true; break;
            case GLFW_KEY_F3: shows_figures_ = !shows_figures_; break;
            case GLFW_KEY_F4: shot_.draw.wireframe = !shot_.draw.wireframe; break;
            case GLFW_KEY_F5: shows_atlas_ = !shows_atlas_; break;
            default: break;
        }
    }
}

void Viewer::open(const std::filesystem::path& path) {
    try {
        if (!is_world_file(path)) return wardrobe_.add(path);
        Options options = options_;
        options.world = path;
        options.bounds.reset();
        opening_ = std::async(std::launch::async, [options] { return open_subject(options, Extent::any); });
        notice_.show("Opening " + path.filename().string());
    } catch (const Error& error) {
        notice_.show(error.what(), 8);
    }
}

void Viewer::enter_opened_world() {
    if (!opening_.valid() || opening_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
        subject_ = opening_.get();
    } catch (const std::exception& error) {
        return notice_.show(error.what(), 8);
    }
    options_.bounds.reset();
    options_.camera_placed = false;
    options_.draw = shot_.draw;
    shot_ = compose_shot(subject_, options_);
    creatures_ = Creatures(subject_, options_);
    flight_ = Flight(cruising_speed(subject_));
    scene_ = std::make_unique<Scene>(std::make_shared<World>(subject_.file.source), shot_.scene);
    renderer_.clear_world();
    wardrobe_.set_palette(subject_.file.palette);
    window_.set_title("voxatlas: " + subject_.name);
}

void Viewer::wear_current_theme() {
    wardrobe_.update();
    if (offered_theme_ == wardrobe_.current()) return;
    offered_theme_ = wardrobe_.current();
    try {
        renderer_.set_theme(offered_theme_);
        worn_theme_ = offered_theme_;
        notice_.show(wardrobe_.caption());
    } catch (const Error& error) {
        notice_.show(error.what(), 8);
    }
}

void Viewer::save_screenshot() {
    Image picture = gl::read_pixels(window_.context(), shot_.draw.size);
    for (Rgba& pixel : picture.pixels) pixel.a = 255;
    try {
        const std::filesystem::path path = free_screenshot_path();
        write_png(path, picture);
        notice_.show("Saved " + path.string());
    } catch (const std::runtime_error& error) {
        notice_.show(error.what(), 8);
    }
}

void Viewer::draw_panels() {
    if (shows_help_) draw_help();
    if (shows_figures_) draw_figures(stats(), worn_theme_->name, window_.context().renderer_name());
    if (shows_atlas_) {
        const Camera& camera = shot_.camera;
        draw_crosshair();
        draw_atlas_panel(*worn_theme_, renderer_.atlas_texture(), subject_.source().blocks(),
                         cast_ray(scene_->world(), camera.position, camera.forward(), kInspectionReach));
    }
    if (!wardrobe_.trouble().empty()) draw_trouble(wardrobe_.trouble());
    notice_.draw();
}

ViewerStats Viewer::stats() const { return {frames_, shot_.camera, renderer_.stats(), scene_->stats()}; }

}  // namespace voxatlas::app
