#include "app/viewer/library_browser.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <optional>
#include <string>

#include "app/cli/progress_bar.hpp"
#include "app/cli/report.hpp"
#include "app/viewer/panels/overlays.hpp"
#include "app/viewer/panels/widgets.hpp"
#include "voxatlas/gl/offscreen.hpp"

namespace voxatlas::app {
namespace {

constexpr std::chrono::milliseconds kLibraryWatchInterval{500};
constexpr std::uint32_t kTwelveASecondMs = 83;

std::string browser_title(const AssetManager& assets, const std::filesystem::path& source) {
    for (const std::string& problem : assets.problems()) print_warning(problem);
    if (assets.names().empty()) throw Error(fmt::format("{}: holds no readable .lib file", source.string()));
    return "voxatlas: " + source.string();
}

std::string megabytes(std::size_t bytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / (1 << 20));
}

/// Returns the row that was clicked.
std::optional<std::size_t> draw_name_list(const char* id, const std::vector<std::string>& names,
                                          std::size_t chosen, float width) {
    constexpr float kMostRows = 6;
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    const float rows = std::min(static_cast<float>(names.size()), kMostRows) + 0.4F;
    std::optional<std::size_t> clicked;
    if (!ImGui::BeginListBox(id, {width, rows * row_height})) return clicked;
    // The keys may have chosen a row that is out of sight.
    int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown"));
    if (shown != static_cast<int>(chosen))
        ImGui::SetScrollY((static_cast<float>(chosen) - kMostRows / 2) * row_height);
    shown = static_cast<int>(chosen);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(names.size()), row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            // As a label, a name would end at any "##".
            const ImVec2 start = ImGui::GetCursorPos();
            ImGui::PushID(row);
            if (ImGui::Selectable("##row", row == static_cast<int>(chosen))) clicked = row;
            ImGui::PopID();
            ImGui::SetCursorPos(start);
            ImGui::TextUnformatted(names[row].substr(0, names[row].find('\n')).c_str());
        }
    }
    ImGui::EndListBox();
    return clicked;
}

}  // namespace

LibraryBrowser::LibraryBrowser(const LibraryBrowserOptions& options)
    : budget_bytes_(std::size_t{1024} * 1024 * options.budget_megabytes),
      assets_(options.path, {budget_bytes_, ProgressBar("Indexing").callback(), kLibraryWatchInterval}),
      window_(browser_title(assets_, options.path), options.size, 0),
      batch_(window_.context(), {.budget_bytes = budget_bytes_}),
      backdrop_{{.width = 1, .height = 1}, std::make_shared<const Image>(1, 1, Rgba{124, 134, 146, 255})},
      names_{""} {
    if (const std::vector<std::string>& found = assets_.names(); !found.empty()) names_ = found;
    choose_library(0);
}

double LibraryBrowser::period() const {
    constexpr double kRestSeconds = 1;
    if (animation_.loops()) return animation_.length_seconds();
    return animation_.length_seconds() * animation_.plays + kRestSeconds;
}

void LibraryBrowser::choose_library(std::size_t library) {
    library_ = library % names_.size();
    entries_ = 0;
    choices_.clear();
    std::string failure;
    try {
        const std::size_t animations = assets_.animation_count(name());
        entries_ = assets_.size(name());
        version_ = assets_.format_version(name());
        while (choices_.size() < animations)
            choices_.push_back(assets_.animation(name(), choices_.size()).name);
    } catch (const Error& error) {
        failure = error.what();
    }
    choices_.emplace_back("(all frames)");
    choose_animation(0);
    if (!failure.empty()) trouble_ = failure;
}

void LibraryBrowser::choose_animation(std::size_t choice) {
    choice_ = choice % choices_.size();
    seconds_ = 0;
    animation_ = {};
    try {
        const bool is_last = choice_ + 1 == choices_.size();
        animation_ = is_last ? SpriteAnimation::in_turn(entries_, kTwelveASecondMs)
                             : assets_.animation(name(), choice_);
        measure_stage();
        trouble_.clear();
    } catch (const Error& error) {
        trouble_ = error.what();
    }
}

void LibraryBrowser::measure_stage() {
    stage_low_ = glm::vec2(0);
    stage_high_ = glm::vec2(0);
    for (const std::size_t index : animation_.frames) {
        const FrameInfo info = assets_.info(name(), index);
        const glm::vec2 pivot = info.pivot.value_or(glm::vec2(0));
        const glm::vec2 corner = info.empty() ? glm::vec2(0) : glm::vec2(info.x, info.y);
        const glm::vec2 far_corner = glm::max(corner + glm::vec2(info.width, info.height),
                                              glm::vec2(info.frame_width, info.frame_height));
        stage_low_ = glm::min(stage_low_, glm::min(corner, 0.0F) - pivot);
        stage_high_ = glm::max(stage_high_, far_corner - pivot);
    }
}

void LibraryBrowser::pause_at(std::size_t step) {
    playing_ = false;
    if (steps() > 0) seconds_ = animation_.start_seconds(step % steps());
}

// Stays with the library and the animation of the same names, where they still exist.
void LibraryBrowser::follow_changes() {
    const std::size_t reloads = assets_.stats().reloads;
    if (reloads == reloads_) return;
    reloads_ = reloads;
    const std::string library = name();
    const std::string choice = choices_[choice_];
    const double seconds = seconds_;
    if (const std::vector<std::string>& found = assets_.names(); !found.empty()) names_ = found;
    choose_library(std::ranges::find(names_, library) - names_.begin());
    const std::size_t same = std::ranges::find(choices_, choice) - choices_.begin();
    if (name() != library || same == choices_.size() || !trouble_.empty()) return;
    choose_animation(same);
    seconds_ = seconds;
}

void LibraryBrowser::handle(const Input& input) {
    if (playing_) seconds_ += input.elapsed * speed_;
    if (steps() > 0) seconds_ = std::fmod(seconds_, period());
    for (const Input::Press& press : input.keys) {
        switch (press.code) {
            case GLFW_KEY_SPACE: playing_ = !playing_; break;
            case GLFW_KEY_LEFT: pause_at(step() + steps() - 1); break;
            case GLFW_KEY_RIGHT: pause_at(step() + 1); break;
            case GLFW_KEY_UP: choose_library(library_ + names_.size() - 1); break;
            case GLFW_KEY_DOWN: choose_library(library_ + 1); break;
            case GLFW_KEY_PAGE_UP: choose_animation(choice_ + choices_.size() - 1); break;
            case GLFW_KEY_PAGE_DOWN: choose_animation(choice_ + 1); break;
            case GLFW_KEY_L: assets_.prefetch(name()); break;
            case GLFW_KEY_U: assets_.unload(name()); break;
            default: break;
        }
    }
}

void LibraryBrowser::schedule_next_frame() {
    if (!playing_ || steps() < 2) return;
    const double length = animation_.length_seconds();
    const bool is_resting = !animation_.loops() && seconds_ >= length * animation_.plays;
    const double left =
        is_resting ? period() - seconds_ : animation_.start_seconds(step() + 1) - std::fmod(seconds_, length);
    window_.draw_again_within(std::max(0.0, left) / speed_);
}

std::uint64_t LibraryBrowser::run() {
    const auto has_news = [this] { return assets_.stats().reloads != reloads_; };
    std::uint64_t frames = 0;
    for (; window_.begin_frame(has_news); ++frames) {
        follow_changes();
        Sprite sprite;
        try {
            handle(window_.input());
            if (steps() > 0) sprite = assets_.get(name(), animation_.frames[step()]);
        } catch (const Error& error) {
            trouble_ = error.what();
        }
        gl::clear(window_.context(), {30, 34, 42, 255});
        draw_stage(sprite, draw_side_panel(sprite.info));
        if (!trouble_.empty()) draw_trouble(trouble_);
        schedule_next_frame();
        window_.end_frame();
    }
    return frames;
}

// In the window's units, which the framebuffer may have more of.
void LibraryBrowser::draw_stage(const Sprite& sprite, float left_edge) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 room(io.DisplaySize.x - left_edge, io.DisplaySize.y);
    const glm::vec2 size = glm::max(stage_high_ - stage_low_, 1.0F);
    const float fit = std::max(1e-6F, 0.94F * std::min(room.x / size.x, room.y / size.y));
    const float zoom = fit >= 2 ? std::floor(fit) : fit;
    const glm::vec2 corner = glm::floor(glm::vec2(left_edge, 0) + (room - size * zoom) / 2.0F);
    const glm::vec2 pivot = corner - stage_low_ * zoom;

    const float density = io.DisplayFramebufferScale.x;
    batch_.add(backdrop_, {.position = corner * density, .scale = size * zoom * density});
    batch_.add(sprite, {.position = pivot * density, .scale = glm::vec2(zoom * density)});
    batch_.draw(window_.framebuffer_size());

    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    if (!sprite.info.empty()) {
        const glm::vec2 origin = pivot - sprite.info.pivot.value_or(glm::vec2(0)) * zoom;
        const glm::vec2 low = origin + glm::vec2(sprite.info.x, sprite.info.y) * zoom;
        const glm::vec2 high = low + glm::vec2(sprite.info.width, sprite.info.height) * zoom;
        canvas.AddRect({low.x, low.y}, {high.x, high.y}, kAccent);
        canvas.AddLine({origin.x, low.y}, {low.x, low.y}, IM_COL32(255, 255, 255, 90));
        canvas.AddLine({low.x, origin.y}, {low.x, low.y}, IM_COL32(255, 255, 255, 90));
    }
    if (sprite.info.pivot) {
        canvas.AddCircleFilled({pivot.x, pivot.y}, 6, IM_COL32(30, 34, 42, 255));
        canvas.AddCircleFilled({pivot.x, pivot.y}, 4, IM_COL32_WHITE);
    }
}

// One column for each stretch of the animation, lit if its frame is in memory.
void LibraryBrowser::draw_loaded_strip(float width) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFontSize();
    ImGui::Dummy({width, height});
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(start, {start.x + width, start.y + height}, IM_COL32(60, 66, 78, 255));
    const auto columns = static_cast<std::size_t>(width);
    try {
        for (std::size_t column = 0; column < columns && steps() > 0 && trouble_.empty(); ++column) {
            const float x = start.x + static_cast<float>(column);
            if (assets_.is_loaded(name(), animation_.frames[column * steps() / columns]))
                canvas.AddRectFilled({x, start.y}, {x + 1, start.y + height}, kAccent);
        }
    } catch (const Error& error) {
        trouble_ = error.what();  // The file has changed, and the next frame follows it.
    }
}

void LibraryBrowser::draw_facts(const FrameInfo& info) const {
    const AssetStats stats = assets_.stats();
    const auto size = [](int across, int down) {
        return across == 0 ? "none" : fmt::format("{} x {}", across, down);
    };
    const auto of_budget = [&](std::size_t bytes) {
        return fmt::format("{} of {}", megabytes(bytes), megabytes(budget_bytes_));
    };
    const std::string plays = animation_.loops() ? "loops" : fmt::format("plays {}x", animation_.plays);
    const std::uint32_t duration_ms = steps() == 0 ? 0 : animation_.durations_ms[step()];
    two_columns(
        {{"name", info.name.substr(0, 30)},
         {"shown", fmt::format("{} ms of {:.2f} s, {}", duration_ms, animation_.length_seconds(), plays)},
         {"pivot", info.pivot ? fmt::format("{:g}, {:g}", info.pivot->x, info.pivot->y) : "none"},
         {"offset", fmt::format("{}, {}", info.x, info.y)},
         {"trimmed", size(info.width, info.height)},
         {"frame", size(info.frame_width, info.frame_height)},
         {"entries", fmt::format("{}, version {}", entries_, version_)},
         {"loaded", fmt::format("{} pictures, {} pages", stats.loaded_pictures, batch_.stats().pages)},
         {"memory", of_budget(stats.loaded_bytes)},
         {"textures", of_budget(batch_.stats().page_bytes)}});
}

// Returns its right edge.
float LibraryBrowser::draw_side_panel(const FrameInfo& info) {
    const Pinned panel("library", {0, 0}, true);
    const float width = 22 * ImGui::GetFontSize();
    if (const auto row = draw_name_list("##libraries", names_, library_, width)) choose_library(*row);
    if (choices_.size() > 1) {
        if (const auto row = draw_name_list("##animations", choices_, choice_, width)) choose_animation(*row);
    }
    ImGui::PushItemWidth(width);
    if (int shown = static_cast<int>(step());
        ImGui::SliderInt("##frame", &shown, 0, std::max(0, static_cast<int>(steps()) - 1), "frame %d",
                         ImGuiSliderFlags_AlwaysClamp)) {
        pause_at(shown);
    }
    ImGui::SliderFloat("##speed", &speed_, 0.1F, 10, "speed %.2fx",
                       ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
    ImGui::PopItemWidth();
    draw_loaded_strip(width);
    draw_facts(info);
    ImGui::Separator();
    two_columns({{"Space", "play, pause"},
                 {"Left, Right", "step"},
                 {"Page Up, Down", "animation"},
                 {"Up, Down", "library"},
                 {Window::key_label(GLFW_KEY_L) + ", " + Window::key_label(GLFW_KEY_U), "load all, unload"}});
    return ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
}

}  // namespace voxatlas::app
