#pragma once

#include "app/viewer/panels/panel_layout.hpp"
#include "app/viewer/settings.hpp"

namespace voxatlas::app {

/// `has_distance` is false for a build that is shown whole. Returns whether it was closed.
[[nodiscard]] bool draw_settings_panel(const Area& area, Preferences& preferences, const SettingKey& shadows,
                                       bool has_distance);

}  // namespace voxatlas::app
