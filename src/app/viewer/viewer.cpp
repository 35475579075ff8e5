#include "app/viewer/viewer.hpp"

#include <GLFW/glfw3.h>
#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/cli/report.hpp"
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

constexpr double kInspectionReach = 1024, kFlyingReach = 128, kWalkingReach = 6;
constexpr double kHoursPerSecond = 24.0 / (20 * 60);
constexpr double kLeastMotion = 1e-4;  // Blocks a frame. A glide never quite ends.

Shot shot_with_settings(const Subject& subject, Options options, const Settings& settings) {
    options.camera.fov = settings.fov;
    if (subject.streams || options.distance) options.distance = settings.distance;
    return compose_shot(subject, options);
}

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
    : preferences_(options, print_warning),
      options_(options),
      subject_(open_subject(options, Extent::any)),
      themes_(subject_, options),
      offered_theme_(themes_.current()),
      worn_theme_(offered_theme_),
      creatures_(subject_, options),
      shot_(shot_with_settings(subject_, options, preferences_.settings())),
      flight_(cruising_speed(subject_)),
      builder_(subject_.source().blocks()),
      block_list_(subject_.file.palette.has_value()),
      autosaver_(std::make_unique<Autosaver>(subject_, options)),
      window_("voxatlas: " + subject_.name, options.draw.size,
              static_cast<int>(preferences_.settings().msaa)),
      renderer_(window_.context()),
      scene_(std::make_unique<Scene>(std::make_shared<World>(subject_.file.source), shot_.scene)) {
    renderer_.set_theme(worn_theme_);
    notice_.show(fmt::format("{}. Click to look around; F1 lists the keys.", themes_.caption()), 6);
}

void Viewer::run() {
    while (window_.begin_frame([this] { return has_news(); })) {
        const glm::dvec3 eye_before = shot_.camera.position;
        const Input& input = window_.input();
        // Keys that are typed into the block list are text, and the click that captures is no edit.
        Input play = menu_ == Menu::blocks ? Input{.seconds = input.seconds} : input;
        if (!window_.has_mouse() && !play.clicks.empty()) play.clicks.erase(play.clicks.begin());
        handle(input);
        enter_opened_world();
        wear_current_theme();
        follow_settings(input.elapsed);
        move(play);
        scene_->update(shot_.camera.position, [&](const ColumnMesh& mesh) { renderer_.set_mesh(mesh); });
        build(window_.has_mouse() ? play : Input{.keys = play.keys});
        autosaver_->record(shot_.camera);
        draw_world();
        if (std::exchange(wants_screenshot_, false)) save_screenshot();
        draw_panels();
        window_.end_frame();
        ++frames_;
        if (glm::distance(eye_before, shot_.camera.position) > kLeastMotion || opening_.valid() ||
            scene_->stats().columns_waiting > 0)
            window_.stay_awake();
    }
}

// Whether another thread has something to show.
bool Viewer::has_news() {
    themes_.update();
    return offered_theme_ != themes_.current() || shown_trouble_ != trouble() || autosaver_->has_news();
}

std::string Viewer::trouble() const {
    return std::string(trim(autosaver_->trouble() + '\n' + themes_.trouble()));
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
            window_.capture_mouse(std::exchange(menu_, Menu::none) == Menu::blocks);
            shows_help_ = false;
            break;
        case GLFW_KEY_E: show_menu(Menu::blocks); break;
        case GLFW_KEY_O: show_menu(menu_ == Menu::settings ? Menu::none : Menu::settings); break;
        case GLFW_KEY_F: toggle_walking(); break;
        case GLFW_KEY_T: themes_.next(); break;
        case GLFW_KEY_F1: shows_help_ = !shows_help_; break;
        case GLFW_KEY_F2: wants_screenshot_ = true; break;
        case GLFW_KEY_F3: shows_figures_ = !shows_figures_; break;
        case GLFW_KEY_F4: shot_.draw.wireframe = !shot_.draw.wireframe; break;
        case GLFW_KEY_F5: shows_atlas_ = !shows_atlas_; break;
        default: break;
    }
}

void Viewer::show_menu(Menu menu) {
    menu_ = menu;
    window_.capture_mouse(menu == Menu::none);
    if (menu != Menu::none) shows_help_ = false;
    if (menu == Menu::blocks) block_list_.clear_search();
}

void Viewer::toggle_walking() {
    if (walker_) {
        walker_.reset();
    } else {
        walker_.emplace(shot_.camera.position);
        shot_.camera.ortho_height.reset();
        flight_ = Flight(cruising_speed(subject_));
    }
    notice_.show(walker_ ? "Walking" : "Flying", 1.5);
}

void Viewer::move(Input input) {
    const Settings& settings = preferences_.settings();
    input.look *= glm::dvec2(1, settings.invert_mouse ? -1 : 1) * settings.mouse_speed;
    if (!walker_) return flight_.steer(shot_.camera, input);

    // Nothing else would load again the columns of a large build that the cache has dropped.
    World& world = scene_->world();
    if (!subject_.streams) static_cast<void>(world.surroundings(column_of(cell_at(shot_.camera.position))));
    if (walker_->steer(shot_.camera, world, input)) return;
    walker_.reset();
    notice_.show("You fell off the world, and are flying again.");
}

void Viewer::build(const Input& input) {
    const Site site{.world = scene_->world(),
                    .camera = shot_.camera,
                    .reach = walker_ ? kWalkingReach
                                     : std::min(kFlyingReach, shot_.scene.distance.value_or(kFlyingReach)),
                    .body = walker_ ? std::optional(walker_->body()) : std::nullopt,
                    .set_block = [this](glm::ivec3 position, BlockId block) { edit(position, block); }};
    try {
        builder_.handle(input, site);
    } catch (const Error& error) {
        notice_.show(error.what(), 8);
    }
}

void Viewer::edit(glm::ivec3 position, BlockId block) {
    autosaver_->record(chunk_of(position), scene_->set_block(position, block, [&](const ColumnMesh& mesh) {
        renderer_.set_mesh(mesh);
    }));
    ++edits_;
}

void Viewer::follow_settings(double seconds) {
    Settings& settings = preferences_.settings();
    if (settings.time_runs)
        settings.time_of_day = std::fmod(settings.time_of_day + seconds * kHoursPerSecond, 24);
    shot_.camera.fov = settings.fov;
    shot_.draw.time_of_day = settings.time_of_day;
    shot_.draw.brightness = static_cast<float>(settings.brightness);
    fit_detail(shot_, subject_, options_, haste_on(window_.context()));
    scene_->set_detail(shot_.scene.detail);
    if (!shot_.scene.distance || shot_.scene.distance == settings.distance) return;
    shot_.draw.fog_distance = shot_.scene.distance = settings.distance;
    scene_->set_distance(settings.distance);
}

void Viewer::draw_world() {
    World& world = scene_->world();
    shot_.draw.seconds += window_.input().elapsed;
    shot_.draw.size = window_.framebuffer_size();
    shot_.draw.underwater = loaded_block(world, cell_at(shot_.camera.position)).liquid;
    renderer_.draw(shot_.camera, world.blocks(), shot_.draw,
                   creatures_.around(world, shot_.camera.position, shot_.draw.seconds));
}

void Viewer::open(const std::filesystem::path& path) {
    try {
        if (!is_world_file(path)) return themes_.add(path);
        Options options = options_;
        options.world = path;
        options.bounds.reset();
        options.save.reset();
        opening_ = std::async(std::launch::async, [options] { return open_subject(options, Extent::any); });
        notice_.show("Opening " + path.filename().string());
    } catch (const Error& error) {
        notice_.show(error.what(), 8);
    }
}

void Viewer::enter_opened_world() {
    if (!opening_.valid() || opening_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
        Subject opened = opening_.get();
        if (!autosaver_->trouble().empty())
            throw Error(opened.name + ": not opened, since the edits of this world are not saved yet");
        options_.save.reset();
        autosaver_ = std::make_unique<Autosaver>(opened, options_);
        subject_ = std::move(opened);
    } catch (const std::exception& error) {
        return notice_.show(error.what(), 8);
    }
    options_.bounds.reset();
    options_.camera_placed = false;
    options_.draw = shot_.draw;
    shot_ = shot_with_settings(subject_, options_, preferences_.settings());
    creatures_ = Creatures(subject_, options_);
    flight_ = Flight(cruising_speed(subject_));
    walker_.reset();
    builder_ = Builder(subject_.source().blocks());
    block_list_ = BlockList(subject_.file.palette.has_value());
    scene_ = std::make_unique<Scene>(std::make_shared<World>(subject_.file.source), shot_.scene);
    renderer_.clear_world();
    themes_.set_palette(subject_.file.palette);
    window_.set_title("voxatlas: " + subject_.name);
}

void Viewer::wear_current_theme() {
    themes_.update();
    if (offered_theme_ == themes_.current()) return;
    offered_theme_ = themes_.current();
    try {
        renderer_.set_theme(offered_theme_);
        worn_theme_ = offered_theme_;
        notice_.show(themes_.caption());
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

void Viewer::draw_menu() {
    if (menu_ == Menu::blocks) {
        if (const Block* chosen = block_list_.draw({*worn_theme_, renderer_.atlas_texture()})) {
            builder_.hotbar().take(*chosen);
            show_menu(Menu::none);
        }
    }
    if (menu_ == Menu::settings && draw_settings_panel(preferences_, shot_.scene.distance.has_value()))
        return;
    try {
        preferences_.write_changes();
    } catch (const Error& error) {
        notice_.show(error.what(), 8);
    }
}

void Viewer::draw_panels() {
    if (window_.has_mouse() && builder_.target())
        draw_outline(shot_.camera, extent_at(scene_->world(), builder_.target()->position));
    if (window_.has_mouse() || shows_atlas_) draw_crosshair();
    if (window_.has_mouse() && !shows_help_)
        draw_hotbar(builder_.hotbar(), {*worn_theme_, renderer_.atlas_texture()});
    draw_menu();
    if (shows_help_) draw_help();
    if (shows_figures_)
        draw_figures(stats(), window_.frame_times(), worn_theme_->name, window_.context().renderer_name());
    if (shows_atlas_) {
        const Camera& camera = shot_.camera;
        draw_atlas_panel(*worn_theme_, renderer_.atlas_texture(), subject_.source().blocks(),
                         cast_ray(scene_->world(), camera.position, camera.forward(), kInspectionReach,
                                  aimable_parts_of(scene_->world(), Liquids::hit)));
    }
    if (std::string latest = trouble(); latest != shown_trouble_) {
        shown_trouble_ = std::move(latest);
        window_.stay_awake();
    }
    if (!shown_trouble_.empty()) draw_trouble(shown_trouble_);
    if (std::string news = autosaver_->take_news(); !news.empty()) notice_.show(std::move(news), 12);
    notice_.draw(window_);
}

ViewerStats Viewer::stats() const {
    return {frames_, edits_, shot_.camera, renderer_.stats(), scene_->stats()};
}

}  // namespace voxatlas::app
