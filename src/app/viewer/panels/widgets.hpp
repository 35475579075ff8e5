#pragma once

#include <imgui.h>

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/viewer/panels/panel_layout.hpp"
#include "app/viewer/panels/style.hpp"

// What the panels are made of, beyond what ImGui has.
namespace voxatlas::app {

inline ImVec2 to_imgui(glm::vec2 point) { return {point.x, point.y}; }
inline glm::vec2 to_glm(ImVec2 point) { return {point.x, point.y}; }

/// ImTextureID is a pointer in older versions and an integer in newer ones. Only a C cast gives both.
inline ImTextureID texture_id(unsigned name) { return (ImTextureID)std::uintptr_t{name}; }

/// So many heights of the font, in whole units.
[[nodiscard]] float ems(float count);
/// The window, less a margin.
[[nodiscard]] Area window_area();
/// Of the item that ImGui laid out last.
[[nodiscard]] Area item_area();

/// A panel that is as large as its content, and lasts for this scope.
/// `anchor` runs from (0, 0), the top left of `room`, to (1, 1). It never leaves `room`.
class Pinned {
public:
    Pinned(const char* id, ImVec2 anchor, bool takes_input = false, const Area& room = window_area());
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
    ~Pinned() { ImGui::End(); }
};

struct PanelLook {
    bool rounded = true;
    ImU32 colour = kPanelColour;
    std::optional<glm::vec2> padding;  ///< In ems.
    ImGuiWindowFlags flags = 0;
};

/// A panel that fills an area, and lasts for this scope.
class Panel {
public:
    Panel(const char* id, const Area& area, const PanelLook& look = {});
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel() { ImGui::End(); }
};

/// A panel's first line. Returns whether its close button was clicked.
bool title_row(const std::string& title);
bool close_button();
/// The one button of a panel that is in the accent colour.
bool primary_button(const char* label, float width = 0);
/// A row of buttons of which one is on. Returns the one that was clicked.
std::optional<int> choice_buttons(const char* id, std::span<const std::string> labels, int chosen);
/// A row of a list, as wide as the panel, for the caller to draw in. Returns whether it was pressed.
bool list_row(int number, float height, bool selected);

struct SliderRange {
    double least = 0;
    double most = 1;
    bool logarithmic = false;
};
/// A thin track under its label and value. Returns whether it changed `value`.
bool labelled_slider(const char* label, const std::string& shown, double& value, const SliderRange& range);
/// `share` runs from 0 to 1. With none, a piece of the bar moves to and fro.
void draw_progress(const Area& bar, std::optional<float> share);

/// Rows of a label and its text.
void two_columns(const std::vector<std::pair<std::string, std::string>>& rows);
/// Breaks its lines to fit the window.
void wrapped_text(const std::string& text);
/// The same in a colour, to fit a Panel.
void paragraph(const std::string& text, ImU32 colour = kMutedText);

[[nodiscard]] float width_of(const std::string& text);
/// `text` on one line, with an ellipsis in place of what does not fit.
[[nodiscard]] std::string shortened(std::string text, float width);
/// Draws one line in the middle of the height of `area`, and shortens it to fit. `align` is 0 for the left
/// and 1 for the right. Returns its width.
float draw_label(const Area& area, const std::string& text, ImU32 colour, float align = 0);

}  // namespace voxatlas::app
