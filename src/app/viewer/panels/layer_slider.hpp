#pragma once

#include "app/viewer/layer_peeler.hpp"
#include "app/viewer/panels/panel_layout.hpp"

namespace voxatlas::app {

/// An upright track with a knob for the top layer and one for the bottom, and buttons that step.
void draw_layer_slider(const Area& area, LayerPeeler& peeler);

}  // namespace voxatlas::app
