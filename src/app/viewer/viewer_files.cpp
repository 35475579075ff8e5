#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <string>
#include <system_error>
#include <utility>

#include "app/file_names.hpp"
#include "app/viewer/viewer.hpp"
#include "app/viewer/world_export.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/world/snapshot.hpp"

namespace voxatlas::app {
namespace {

constexpr double kWrittenNoticeSeconds = 10;

std::string describe_area(const Box& area) {
    return fmt::format("x {} to {}, z {} to {}", area.min.x, area.max.x - 1, area.min.z, area.max.z - 1);
}

FileQuestion question_for(Action purpose, glm::ivec2 window) {
    const auto scaled = [&](int scale) { return fmt::format("{} × {}", window.x * scale, window.y * scale); };
    const std::vector<std::string> packs{".zip",  ".jar", ".png", ".jpg", ".jpeg",
                                         ".webp", ".bmp", ".tga", ".gif", ".lib"};
    switch (purpose) {
        case Action::ask_for_pack: return {.title = "Choose a pack or an atlas", .extensions = packs};
        case Action::ask_for_base: return {.title = "Choose a base", .extensions = {".zip", ".jar"}};
        case Action::ask_to_convert:
            return {.title = "Convert to another format",
                    .extensions = {".schem", ".litematic", ".nbt", ".vox", ".mts", ".voxatlas"},
                    .formats = {"WorldEdit", "Litematica", "Structure", "MagicaVoxel", "Luanti", "voxatlas"}};
        case Action::ask_to_export:
            return {.title = "Export a model", .extensions = {".glb", ".obj"}, .formats = {"glTF", "OBJ"}};
        case Action::ask_for_picture:
            return {
                .title = "Save a picture", .extensions = {".png", ".png"}, .formats = {scaled(1), scaled(2)}};
        case Action::ask_for_material_list:
            return {.title = "Save the material list", .extensions = {".csv"}, .formats = {"CSV"}};
        default:
            return {.title = "Open a world",
                    .extensions = {".vox", ".schem", ".schematic", ".litematic", ".nbt", ".mts", ".cw",
                                   ".mca", ".voxatlas", ".zip"}};
    }
}

}  // namespace

void Viewer::ask_for_file(Action purpose) {
    std::error_code error;
    if (!is_directory(last_folder_, error)) {
        const std::optional<std::filesystem::path>& world = editor_->options().world.path;
        last_folder_ = std::filesystem::absolute(world.value_or("."), error).lexically_normal();
        if (world && (!last_folder_.has_filename() || last_folder_.filename() == "level.dat"))
            last_folder_ = last_folder_.parent_path();
        last_folder_ = last_folder_.parent_path();
    }
    FileQuestion question = question_for(purpose, window_->framebuffer_size());
    question.folder = last_folder_;
    question.stem = std::filesystem::path(editor_->input().name).stem().string();
    if (editor_->input().streams() && (purpose == Action::ask_to_convert || purpose == Action::ask_to_export))
        question.remark = "Only " + describe_area(editor_->area());
    browser_.emplace(std::move(question));
    browser_purpose_ = purpose;
    show_dialog(Dialog::files);
}

void Viewer::use_file(Action purpose, const FileAnswer& answer) {
    notice_.dismiss_error();
    switch (purpose) {
        case Action::ask_for_base:
            if (std::ranges::count(themes_->bases(), answer.path) == 0) toggle_base(answer.path);
            return;
        case Action::ask_to_convert:
        case Action::ask_to_export: return export_world(purpose, answer.path);
        case Action::ask_for_picture: return save_picture(answer.path, answer.format + 1);
        case Action::ask_for_material_list:
            guard_of_open_files().check(answer.path);
            write_file(answer.path, as_bytes(materials_csv(materials_.rows())));
            return notice_.show("Wrote " + answer.path.string(), kWrittenNoticeSeconds);
        default: return open(answer.path);
    }
}

// It is a world, or an atlas or a pack, by its content.
void Viewer::open(const std::filesystem::path& path, const std::string& dimension) {
    ViewerOptions options = options_;
    options.world.path = path;
    options.world.showcase = false;
    options.world.dimension = dimension;
    options.view.fov = preferences_.settings().fov;
    options.view.size = window_->framebuffer_size();
    const auto work = [this, path, options, number = ++last_opened_,
                       registry = themes_->registry()](JobProgress& progress) -> Jobs::Finish {
        if (std::error_code error; !exists(path, error))
            throw Error(path.string() + ": there is no such file");
        std::shared_ptr<WorldEditor> editor;
        if (is_world_file(path)) {
            InputWorld input = open_for_viewer(options, registry);
            progress.stop_if_cancelled();
            editor = std::make_shared<WorldEditor>(std::move(input), options);
        }
        return [this, path, editor, number, &progress] {
            progress.stop_if_cancelled();
            // A world that was asked for later may have been quicker.
            if (editor && number < last_entered_) return;
            if (editor) last_entered_ = number;
            editor ? enter_world(editor) : themes_->add(path);
            recent_.add(path);
        };
    };
    notice_.dismiss_error();
    jobs_.start("Opening " + path.filename().string(), work);
}

void Viewer::enter_world(std::shared_ptr<WorldEditor> editor) {
    if (!editor_->autosaver().trouble().empty())
        throw Error(editor->input().name + ": not opened, since the edits of this world are not saved yet");
    const std::shared_ptr<WorldEditor> closed = std::exchange(editor_, std::move(editor));
    edits_of_closed_worlds_ += closed->edits();
    renderer_.set_world(editor_->input().world, options_for_renderer());
    loading_for_ = 0;
    themes_->set_palette(editor_->input().file.palette);
    window_->set_title("voxatlas: " + editor_->input().name);
    jobs_.cancel(counting_);
    counted_.reset();
    materials_ = {};
    try {
        closed->autosaver().close();
    } catch (const Error& error) {
        lost_edits_ = error.what();
        throw;
    }
}

OutputGuard Viewer::guard_of_open_files() const {
    OutputGuard guard;
    const ViewerOptions& opened = editor_->options();
    if (opened.world.path) guard.add_input(*opened.world.path);
    if (opened.save) guard.add_input(*opened.save);
    guard.add_inputs(opened.view);
    themes_->add_inputs_to(guard);
    return guard;
}

void Viewer::export_world(Action purpose, const std::filesystem::path& output) {
    WorldExport job{editor_->input().file, themes_->current(), options_.world, guard_of_open_files()};
    job.file.source = clip(snapshot_of(editor_->input().world), editor_->area());
    const auto write = purpose == Action::ask_to_convert ? &WorldExport::convert : &WorldExport::write_model;
    jobs_.start("Writing " + output.filename().string(),
                [this, job = std::move(job), write, output](JobProgress& progress) -> Jobs::Finish {
                    const std::string message = (job.*write)(output, progress);
                    return [this, message] { notice_.show(message, kWrittenNoticeSeconds); };
                });
}

// Only the drawing needs the render thread.
void Viewer::save_picture(const std::filesystem::path& output, int scale) {
    constexpr int kSamples = 4;
    guard_of_open_files().check(output);
    const glm::ivec2 size = window_->framebuffer_size() * scale;
    const gl::Offscreen target(window_->context(), size, kSamples);
    // One picture has time for shadows, whatever draws it. The next frame takes the setting again.
    draw_.shadows = options_.view.shadows.value_or(preferences_.settings().gpu_shadows);
    draw_world_at(size);
    jobs_.start("Writing " + output.filename().string(),
                [this, output, picture = target.read()](JobProgress& /*progress*/) -> Jobs::Finish {
                    write_png(output, picture);
                    return
                        [this, output] { notice_.show("Wrote " + output.string(), kWrittenNoticeSeconds); };
                });
}

void Viewer::save_screenshot() {
    draw_world_at(window_->framebuffer_size());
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

// Again after an edit, or when the camera has left what was counted.
void Viewer::count_materials() {
    const Box area = editor_->area();
    const bool is_current =
        counted_ && counted_->edits == editor_->edits() && counted_->area.contains((area.min + area.max) / 2);
    if (is_current || area.empty() || jobs_.is_running(counting_)) return;
    counted_ = Counted{area, editor_->edits()};
    const std::string scope = editor_->input().streams() ? "In " + describe_area(area) : "";
    const auto work = [this, scope, source = clip(snapshot_of(editor_->input().world), area),
                       threads = options_.world.threads](JobProgress& progress) -> Jobs::Finish {
        const auto census = std::make_shared<const LayerCensus>(*source, threads, progress.step());
        return [this, census, scope, &progress] {
            progress.stop_if_cancelled();
            materials_.set_census(census, scope);
        };
    };
    counting_ = jobs_.start("Counting blocks", work);
}

}  // namespace voxatlas::app
