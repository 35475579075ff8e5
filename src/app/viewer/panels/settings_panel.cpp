#include "app/viewer/panels/settings_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "app/viewer/panels/widgets.hpp"

namespace voxatlas::app {
namespace {

/// Each shows one setting, and remembers it when the user changes it.
struct SettingControls {
    Preferences& preferences;

    void slider(const char* label, const SettingKey& key, const std::string& shown,
                bool logarithmic = false) const {
        if (labelled_slider(label, shown, preferences.settings().*key.number,
                            {key.least, key.most, logarithmic}))
            preferences.remember(key);
    }

    void checkbox(const char* label, const SettingKey& key) const {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ems(0.125F)});
        if (ImGui::Checkbox(label, &(preferences.settings().*key.toggle))) preferences.remember(key);
        ImGui::PopStyleVar();
    }

    void choice(const char* label, const SettingKey& key, const std::vector<double>& values,
                const std::vector<std::string>& names) const {
        double& value = preferences.settings().*key.number;
        ImGui::TextUnformatted(label);
        const auto chosen = static_cast<int>(std::ranges::find(values, value) - values.begin());
        if (const std::optional<int> clicked = choice_buttons(label, names, chosen)) {
            value = values[*clicked];
            preferences.remember(key);
        }
    }
};

void settings_divider() {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

}  // namespace

bool draw_settings_panel(const Area& area, Preferences& preferences, const SettingKey& shadows,
                         bool has_distance) {
    const Settings& settings = preferences.settings();
    const SettingControls controls{preferences};
    const Panel panel("settings", area, {.rounded = false});
    const bool closed = title_row("Settings");
    ImGui::Spacing();

    const int minutes = static_cast<int>(settings.time_of_day * 60);
    controls.slider("Time of day", kTimeKey, fmt::format("{:02}:{:02}", minutes / 60, minutes % 60));
    controls.checkbox("Time runs", kTimeRunsKey);
    ImGui::SameLine(0, ems(1.5F));
    controls.checkbox("Shadows", shadows);
    controls.slider("Brightness", kBrightnessKey, fmt::format("{:.0f}%", 100 * settings.brightness));
    settings_divider();
    controls.slider("Field of view", kFovKey, fmt::format("{:.0f}°", settings.fov));
    if (has_distance)
        controls.slider("Distance", kDistanceKey, fmt::format("{:.0f} blocks", settings.distance), true);
    controls.choice("Antialiasing, from the next start", kMsaaKey, {0, 2, 4, 8}, {"Off", "2×", "4×", "8×"});
    settings_divider();
    controls.slider("Mouse speed", kMouseSpeedKey, fmt::format("{:.2f}", settings.mouse_speed), true);
    controls.checkbox("Invert up and down", kInvertMouseKey);
    settings_divider();
    controls.choice("Size of panels", kPanelScaleKey, {1, 1.25, 1.5, 2}, {"100%", "125%", "150%", "200%"});
    return closed;
}

}  // namespace voxatlas::app
