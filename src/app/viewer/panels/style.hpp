#pragma once

#include <imgui.h>

static_assert(IMGUI_VERSION_NUM >= 18600, "voxatlas needs Dear ImGui 1.86 or later");

namespace voxatlas::app {

inline constexpr ImU32 kAccent = IM_COL32(255, 200, 97, 255);
inline constexpr ImU32 kAccentWash = IM_COL32(255, 200, 97, 44);
inline constexpr ImU32 kTextOnAccent = IM_COL32(32, 26, 12, 255);
inline constexpr ImU32 kTextColour = IM_COL32(230, 234, 240, 255);
inline constexpr ImU32 kMutedText = IM_COL32(146, 156, 172, 255);
inline constexpr ImU32 kErrorColour = IM_COL32(255, 122, 107, 255);
inline constexpr ImU32 kPanelColour = IM_COL32(25, 29, 37, 255);
inline constexpr ImU32 kBarColour = IM_COL32(18, 21, 28, 255);
inline constexpr ImU32 kWellColour = IM_COL32(255, 255, 255, 20);
inline constexpr ImU32 kHoverColour = IM_COL32(255, 255, 255, 34);

struct PanelScale {
    float size = 1;     ///< Of text and spacing, in the window's units.
    float density = 1;  ///< Pixels to one of those units.

    bool operator==(const PanelScale&) const = default;
};

/// Sets ImGui's colours, spacing and font. Call it between frames. Before ImGui 1.92, which draws glyphs at
/// any size as it needs them, the backend must then make the font's texture again.
void set_panel_style(PanelScale scale);

}  // namespace voxatlas::app
