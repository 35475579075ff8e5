#include "app/viewer/settings_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "app/viewer/widgets.hpp"

namespace voxatlas::app {

bool draw_settings_panel(Preferences& preferences, bool has_distance) {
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
    ImGui::PopItemWidth();
    return ImGui::IsAnyItemActive();
}

}  // namespace voxatlas::app
