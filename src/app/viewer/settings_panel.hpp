#pragma once

#include "app/viewer/settings.hpp"

namespace voxatlas::app {

/// `has_distance` is false for a build that is shown whole. Returns whether a control is still held.
bool draw_settings_panel(Preferences& preferences, bool has_distance);

}  // namespace voxatlas::app
