#pragma once

#include "app/viewer/settings.hpp"
#include "app/viewer/theme_list.hpp"

namespace voxatlas::app {

/// `has_distance` is false for a build that is shown whole. Returns whether a control is still held.
bool draw_settings_panel(Preferences& preferences, ThemeList& themes, bool has_distance);

}  // namespace voxatlas::app
