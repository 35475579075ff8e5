#include "app/viewer/viewer.hpp"

#include <GLFW/glfw3.h>
#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/image/codec.hpp"

namespace voxatlas::app {
namespace {

std::vector<std::shared_ptr<const Theme>> themes_to_cycle(const Subject& subject, const Options& options) {
    std::vector<std::shared_ptr<const Theme>> themes;
    const auto add = [&](Theme theme) { themes.push_back(std::make_shared<const Theme>(std::move(theme))); };
    for (const std::filesystem::path& source : options.atlases) add(load_theme(source, options.theme));
    if (!themes.empty()) return themes;
    if (subject.file.palette) add(palette_theme(*subject.file.palette));
    for (const std::string_view name : kBuiltinThemes) add(builtin_theme(name));
    return themes;
}

// A build of any size takes a few seconds to cross.
double cruising_speed(const Subject& subject) {
    const std::optional<Box> box = subject.source().bounds();
    return box ? std::clamp(glm::length(glm::dvec3(box->size())) / 6, 6.0, 60.0) : 24;
}

std::filesystem::path free_screenshot_path() {
    const std::string stem = fmt::format("voxatlas-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::filesystem::path path = stem + ".png";
    for (int copy = 2; std::filesystem::exists(path); ++copy) path = fmt::format("{}-{}.png", stem, copy);
    return std::filesystem::absolute(path);
}

}  // namespace

Viewer::Viewer(const Options& options)
    : subject_(open_subject(options, Extent::any)),
      themes_(themes_to_cycle(subject_, options)),
      shot_(compose_shot(subject_, options)),
      flight_(cruising_speed(subject_)),
      window_("voxatlas: " + subject_.name, options.draw.size, options.msaa.value_or(0)),
      renderer_(window_.context()),
      scene_(std::make_shared<World>(subject_.file.source), shot_.scene) {
    renderer_.set_theme(themes_.front());
    notice_.show("Click to look around. F1 lists the keys.", 6);
}

void Viewer::run() {
    while (window_.begin_frame()) {
        handle(window_.input());
        flight_.steer(shot_.camera, window_.input());
        scene_.update(shot_.camera.position, [&](const ChunkMesh& mesh) { renderer_.set_mesh(mesh); });
        shot_.draw.size = window_.framebuffer_size();
        renderer_.draw(shot_.camera, subject_.source().blocks(), shot_.draw);
        if (std::exchange(wants_screenshot_, false)) save_screenshot();
        draw_panels();
        window_.end_frame();
        ++frames_;
    }
}

void Viewer::handle(const Input& input) {
    if (!input.clicks.empty()) window_.capture_mouse(true);
    for (const Input::Press& press : input.keys) {
        switch (press.code) {
            case GLFW_KEY_ESCAPE: window_.capture_mouse(shows_help_ = false); break;
            case GLFW_KEY_T: wear_next_theme(); break;
            case GLFW_KEY_F1: shows_help_ = !shows_help_; break;
            case GLFW_KEY_F2: wants_screenshot_ = true; break;
            case GLFW_KEY_F3: shows_figures_ = !shows_figures_; break;
            case GLFW_KEY_F4: shot_.draw.wireframe = !shot_.draw.wireframe; break;
            default: break;
        }
    }
}

void Viewer::wear_next_theme() {
    theme_index_ = (theme_index_ + 1) % themes_.size();
    const std::shared_ptr<const Theme>& theme = themes_[theme_index_];
    try {
        if (themes_.size() > 1) renderer_.set_theme(theme);
        notice_.show(fmt::format("{} ({} layout), {} of {}", theme->name, theme->layout, theme_index_ + 1,
                                 themes_.size()));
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
    if (shows_figures_) draw_figures(stats(), themes_[theme_index_]->name, window_.context().renderer_name());
    notice_.draw();
}

ViewerStats Viewer::stats() const { return {frames_, shot_.camera, renderer_.stats(), scene_.stats()}; }

}  // namespace voxatlas::app
