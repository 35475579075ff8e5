#include "app/viewer/settings_panel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "app/viewer/widgets.hpp"

namespace voxatlas::app {
namespace {

using Bases = std::vector<std::filesystem::path>;

// The bases that the user chose in this frame, if any.
std::optional<Bases> draw_base_buttons(const ThemeList& themes) {
    std::optional<Bases> chosen;
    const Bases& bases = themes.bases();
    const auto add = [&](const char* label, const std::filesystem::path& base, bool on_top) {
        ImGui::BeginDisabled(base.empty() || std::ranges::count(bases, base) > 0);
        if (ImGui::Button(label)) {
            chosen = bases;
            chosen->insert(on_top ? chosen->begin() : chosen->end(), base);
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
    };
    add("add the game", "game", false);
    add("add this pack", themes.source(), true);
    if (ImGui::Button("none")) chosen.emplace();
    return chosen;
}

void draw_bases(Preferences& preferences, ThemeList& themes) {
    std::vector<std::string> names;
    for (const std::filesystem::path& base : themes.bases())
        names.push_back((base.has_filename() ? base : base.parent_path()).filename().string());
    const std::string list = names.empty() ? "none" : fmt::to_string(fmt::join(names, ", "));
    ImGui::PushTextWrapPos(20 * ImGui::GetFontSize());
    ImGui::Text("base: %s", list.c_str());
    if (const std::optional<Bases> chosen = draw_base_buttons(themes)) {
        if (themes.set_bases(*chosen)) preferences.remember_bases(*chosen);
    }
    if (!preferences.remembers(themes.bases()) && ImGui::Button("remember this base"))
        preferences.remember_bases(themes.bases());
    ImGui::PopTextWrapPos();
}

}  // namespace

bool draw_settings_panel(Preferences& preferences, ThemeList& themes, bool has_distance) {
    Settings& settings = preferences.settings();
    const auto slider = [&](const char* label, const SettingKey& key, const char* format,
                            ImGuiSliderFlags flags = 0) {
        if (ImGui::SliderScalar(label, ImGuiDataType_Double, &(settings.*key.number), &key.least, &key.most,
                                format, flags | ImGuiSliderFlags_NoInput))
            preferences.remember(key);
    };
    const auto checkbox = [&](const char* label, const SettingKey& key) {
        if (ImGui::Checkbox(label, &(settings.*key.toggle))) preferences.remember(key);
    };

    const Pinned panel("settings", {1, 0.5F}, true);
    ImGui::PushItemWidth(13 * ImGui::GetFontSize());
    ImGui::TextColored(ImColor(kAccent), "Settings");
    if (has_distance)
        slider("distance", kDistanceKey, "%.0f blocks", ImGuiSliderFlags_Logarithmic);
    else
        ImGui::TextDisabled("All of this world is in view.");
    slider("field of view", kFovKey, "%.0f degrees");
    slider("brightness", kBrightnessKey, "%.2f");
    const int minutes = static_cast<int>(settings.time_of_day * 60);
    slider("time of day", kTimeKey, fmt::format("{:02}:{:02}", minutes / 60, minutes % 60).c_str());
    checkbox("time runs", kTimeRunsKey);
    ImGui::Separator();
    slider("mouse speed", kMouseSpeedKey, "%.2f", ImGuiSliderFlags_Logarithmic);
    checkbox("invert up and down", kInvertMouseKey);
    ImGui::Separator();
    for (const int samples : {0, 2, 4, 8}) {
        if (ImGui::RadioButton(samples == 0 ? "off" : fmt::format("{}x", samples).c_str(),
                               settings.msaa == samples)) {
            settings.msaa = samples;
            preferences.remember(kMsaaKey);
        }
        ImGui::SameLine();
    }
    ImGui::TextUnformatted(" MSAA");
    ImGui::TextDisabled("MSAA changes at the next start.");
    ImGui::Separator();
    draw_bases(preferences, themes);
    ImGui::PopItemWidth();
    return ImGui::IsAnyItemActive();
}

}  // namespace voxatlas::app
