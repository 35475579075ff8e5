#include "app/viewer/library_browser.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include "app/cli/progress_bar.hpp"
#include "app/cli/report.hpp"
#include "app/viewer/panels.hpp"
#include "app/viewer/widgets.hpp"
#include "voxatlas/gl/offscreen.hpp"
#include "voxatlas/sprites/frame_files.hpp"

namespace voxatlas::app {
namespace {

std::string browser_title(const AssetManager& assets, const std::filesystem::path& source) {
    for (const std::string& problem : assets.problems()) print_warning(problem);
    if (assets.names().empty()) throw Error(fmt::format("{}: holds no readable .lib file", source.string()));
    return "voxatlas: " + source.string();
}

std::string megabytes(std::size_t bytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / (1 << 20));
}

}  // namespace

LibraryBrowser::LibraryBrowser(const LibraryBrowserOptions& options)
    : budget_bytes_(std::size_t{1024} * 1024 * options.budget_megabytes),
      assets_(options.path, {budget_bytes_, ProgressBar("Indexing").callback()}),
      window_(browser_title(assets_, options.path), options.size, 0),
      batch_(window_.context()),
      backdrop_{{.width = 1, .height = 1}, std::make_shared<const Image>(1, 1, Rgba{124, 134, 146, 255})} {
    choose(0);
}

void LibraryBrowser::choose(std::size_t library) {
    library_ = library % assets_.names().size();
    playhead_ = 0;
    stage_ = {0, 0, 1, 1};
    try {
        const auto info_of = [&](std::size_t entry) { return assets_.info(name(), entry); };
        stage_ = common_frame(length(), info_of);
        for (std::size_t entry = 0; entry < length(); ++entry) {
            const FrameInfo info = info_of(entry);
            stage_.width = std::max(stage_.width, info.frame_width);
            stage_.height = std::max(stage_.height, info.frame_height);
        }
        trouble_.clear();
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

void LibraryBrowser::handle(const Input& input) {
    for (const Input::Press& press : input.keys) {
        switch (press.code) {
            case GLFW_KEY_SPACE: playing_ = !playing_; break;
            case GLFW_KEY_LEFT: playing_ = false, playhead_ -= 1; break;
            case GLFW_KEY_RIGHT: playing_ = false, playhead_ += 1; break;
            case GLFW_KEY_UP: choose(library_ + assets_.names().size() - 1); break;
            case GLFW_KEY_DOWN: choose(library_ + 1); break;
            case GLFW_KEY_L: assets_.prefetch(name()); break;
            case GLFW_KEY_U: assets_.unload(name()); break;
            default: break;
        }
    }
    if (playing_) playhead_ += input.elapsed * rate_;
    playhead_ = glm::mod(playhead_, static_cast<double>(std::max<std::size_t>(length(), 1)));
}

std::uint64_t LibraryBrowser::run() {
    std::uint64_t frames = 0;
    for (; window_.begin_frame(); ++frames) {
        handle(window_.input());
        gl::clear(window_.context(), {30, 34, 42, 255});
        Sprite sprite;
        try {
            if (index() < length()) sprite = assets_.get(name(), index());
        } catch (const Error& error) {
            trouble_ = error.what();
        }
        draw_stage(sprite, draw_side_panel(sprite.info));
        if (!trouble_.empty()) draw_trouble(trouble_);
        if (playing_ && length() > 1) window_.draw_again_within((1 - glm::fract(playhead_)) / rate_);
        window_.end_frame();
    }
    return frames;
}

// In the window's units, which the framebuffer may have more of.
void LibraryBrowser::draw_stage(const Sprite& sprite, float left_edge) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 room(io.DisplaySize.x - left_edge, io.DisplaySize.y), size(stage_.width, stage_.height);
    const float fit = std::max(1e-6F, 0.94F * std::min(room.x / size.x, room.y / size.y)),
                zoom = fit >= 2 ? std::floor(fit) : fit;
    const glm::vec2 corner = glm::floor(glm::vec2(left_edge, 0) + (room - size * zoom) / 2.0F);
    const glm::vec2 origin = corner - glm::vec2(stage_.x, stage_.y) * zoom;

    const float density = io.DisplayFramebufferScale.x;
    batch_.add(backdrop_, {.position = corner * density, .scale = size * zoom * density});
    batch_.add(sprite, {.position = origin * density, .scale = glm::vec2(zoom * density)});
    batch_.draw(window_.framebuffer_size());
    if (sprite.info.empty()) return;

    const glm::vec2 low = origin + glm::vec2(sprite.info.x, sprite.info.y) * zoom;
    const glm::vec2 high = low + glm::vec2(sprite.info.width, sprite.info.height) * zoom;
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddRect({low.x, low.y}, {high.x, high.y}, kAccent);
    canvas.AddLine({origin.x, low.y}, {low.x, low.y}, IM_COL32(255, 255, 255, 90));
    canvas.AddLine({low.x, origin.y}, {low.x, low.y}, IM_COL32(255, 255, 255, 90));
}

void LibraryBrowser::draw_loaded_strip(float width) const {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFontSize();
    ImGui::Dummy({width, height});
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(start, {start.x + width, start.y + height}, IM_COL32(60, 66, 78, 255));
    const auto columns = static_cast<std::size_t>(width);
    for (std::size_t column = 0; column < columns && length() > 0 && trouble_.empty(); ++column) {
        const float x = start.x + static_cast<float>(column);
        if (assets_.is_loaded(name(), column * length() / columns))
            canvas.AddRectFilled({x, start.y}, {x + 1, start.y + height}, kAccent);
    }
}

// Returns its right edge.
float LibraryBrowser::draw_side_panel(const FrameInfo& info) {
    const Pinned panel("library", {0, 0}, true);
    const float width = 22 * ImGui::GetFontSize();
    const float rows = std::min(static_cast<float>(assets_.names().size()), 10.0F) + 0.4F;
    if (ImGui::BeginListBox("##libraries", {width, rows * ImGui::GetTextLineHeightWithSpacing()})) {
        for (std::size_t i = 0; i < assets_.names().size(); ++i) {
            if (ImGui::Selectable(assets_.names()[i].c_str(), i == library_)) choose(i);
        }
        ImGui::EndListBox();
    }
    ImGui::PushItemWidth(width);
    if (int frame = static_cast<int>(index());
        ImGui::SliderInt("##frame", &frame, 0, std::max(0, static_cast<int>(length()) - 1), "frame %d",
                         ImGuiSliderFlags_AlwaysClamp)) {
        playhead_ = frame;
        playing_ = false;
    }
    ImGui::SliderFloat("##rate", &rate_, 1, 60, "%.0f a second", ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopItemWidth();
    draw_loaded_strip(width);

    const AssetStats stats = assets_.stats();
    const auto size = [](int across, int down) {
        return across == 0 ? "none" : fmt::format("{} x {}", across, down);
    };
    two_columns(
        {{"name", info.name.substr(0, 30)},
         {"offset", fmt::format("{}, {}", info.x, info.y)},
         {"trimmed", size(info.width, info.height)},
         {"frame", size(info.frame_width, info.frame_height)},
         {"entries", fmt::format("{}, version {}", length(), assets_.format_version(name()))},
         {"loaded", fmt::format("{} pictures, {} pages", stats.loaded_pictures, batch_.stats().pages)},
         {"memory", fmt::format("{} of {}", megabytes(stats.loaded_bytes), megabytes(budget_bytes_))}});
    ImGui::Separator();
    two_columns({{"Space", "play, pause"},
                 {"Left, Right", "step"},
                 {"Up, Down", "library"},
                 {Window::key_label(GLFW_KEY_L) + ", " + Window::key_label(GLFW_KEY_U), "load all, unload"}});
    return ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
}

}  // namespace voxatlas::app
