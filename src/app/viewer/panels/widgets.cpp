#include "app/viewer/panels/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace voxatlas::app {
namespace {

constexpr ImGuiWindowFlags kFixedPanel = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                                         ImGuiWindowFlags_NoFocusOnAppearing;

double share_of_range(double value, const SliderRange& range) {
    return range.logarithmic ? std::log(value / range.least) / std::log(range.most / range.least)
                             : (value - range.least) / (range.most - range.least);
}

double value_in_range(double share, const SliderRange& range) {
    const double value = range.logarithmic ? range.least * std::pow(range.most / range.least, share)
                                           : std::lerp(range.least, range.most, share);
    return std::clamp(value, range.least, range.most);
}

}  // namespace

float ems(float count) { return std::round(count * ImGui::GetFontSize()); }

Area window_area() { return {glm::vec2(ems(1)), to_glm(ImGui::GetIO().DisplaySize) - ems(1)}; }

Area item_area() { return {to_glm(ImGui::GetItemRectMin()), to_glm(ImGui::GetItemRectMax())}; }

Pinned::Pinned(const char* id, ImVec2 anchor, bool takes_input, const Area& room) {
    ImGui::SetNextWindowPos(to_imgui(room.low + room.size() * to_glm(anchor)), ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSizeConstraints({0, 0}, to_imgui(glm::max(room.size(), 1.0F)));
    ImGui::SetNextWindowBgAlpha(0.94F);
    ImGui::Begin(id, nullptr,
                 kFixedPanel | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoScrollbar |
                     (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
}

Panel::Panel(const char* id, const Area& area, const PanelLook& look) {
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::SetNextWindowPos(to_imgui(area.low));
    ImGui::SetNextWindowSize(to_imgui(glm::max(area.size(), 1.0F)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, look.rounded ? style.WindowRounding : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, look.padding
                                                         ? ImVec2(ems(look.padding->x), ems(look.padding->y))
                                                         : style.WindowPadding);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, look.colour);
    ImGui::Begin(id, nullptr, kFixedPanel | look.flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
}

bool close_button() {
    const bool clicked = ImGui::InvisibleButton("close", {ems(1.25F), ems(1.25F)});
    const Area button = item_area();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered())
        canvas.AddRectFilled(to_imgui(button.low), to_imgui(button.high), kHoverColour, ems(0.3F));
    const glm::vec2 centre = button.centre() - 0.5F;  // ImGui adds half a unit to a line's ends.
    for (const glm::vec2 arm : {glm::vec2(ems(0.25F)), glm::vec2(ems(0.25F), -ems(0.25F))})
        canvas.AddLine(to_imgui(centre - arm), to_imgui(centre + arm), kMutedText, ImGui::GetFontSize() / 10);
    return clicked;
}

bool title_row(const std::string& title) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - ems(1.25F), ems(1.25F)});
    draw_label(item_area(), title, kAccent);
    ImGui::SameLine(0, 0);
    return close_button();
}

bool primary_button(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Text, kTextOnAccent);
    ImGui::PushStyleColor(ImGuiCol_Button, kAccent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(255, 216, 140, 255));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, IM_COL32(230, 175, 75, 255));
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(4);
    return clicked;
}

std::optional<int> choice_buttons(const char* id, std::span<const std::string> labels, int chosen) {
    const float gap = ems(0.25F);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(labels.size()) - gap;
    std::optional<int> clicked;
    ImGui::PushID(id);
    for (int number = 0; number < std::ssize(labels); ++number) {
        if (number > 0) ImGui::SameLine(0, gap);
        ImGui::PushStyleColor(ImGuiCol_Text, number == chosen ? kAccent : kTextColour);
        ImGui::PushStyleColor(ImGuiCol_Button, number == chosen ? kAccentWash : kWellColour);
        if (ImGui::Button(labels[number].c_str(), {std::floor(width), 0})) clicked = number;
        ImGui::PopStyleColor(2);
    }
    ImGui::PopID();
    return clicked;
}

bool list_row(int number, float height, bool selected) {
    ImGui::PushID(number);
    ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height});
    ImGui::PopID();
    if (selected || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  selected ? kAccentWash : kWellColour, ems(0.3F));
    }
    return ImGui::IsItemClicked();
}

bool labelled_slider(const char* label, const std::string& shown, double& value, const SliderRange& range) {
    const float knob = ems(0.4F);
    ImGui::InvisibleButton(label, {std::max(ImGui::GetContentRegionAvail().x, 4 * knob), ems(2.25F)});
    Area track = item_area();
    const Area caption = track.cut_top(ems(1.125F));
    draw_label(caption, label, kTextColour);
    draw_label(caption, shown, kMutedText, 1);

    const float start = track.low.x + knob;
    const float length = track.size().x - 2 * knob;
    const double before = value;
    if (ImGui::IsItemActive())
        value = value_in_range(std::clamp((ImGui::GetIO().MousePos.x - start) / length, 0.0F, 1.0F), range);
    const auto share = static_cast<float>(std::clamp(share_of_range(value, range), 0.0, 1.0));
    draw_progress(track.middle({track.size().x, ems(0.25F)}), share);
    ImGui::GetWindowDrawList()->AddCircleFilled({start + length * share, track.centre().y}, knob,
                                                ImGui::IsItemHovered() ? IM_COL32_WHITE : kTextColour);
    return value != before;
}

void draw_progress(const Area& bar, std::optional<float> share) {
    const float width = bar.size().x;
    const auto swing = static_cast<float>(0.5 - 0.5 * std::cos(3 * ImGui::GetTime()));
    const float start = bar.low.x + (share ? 0 : 0.75F * width * swing);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(to_imgui(bar.low), to_imgui(bar.high), kHoverColour, bar.size().y);
    canvas.AddRectFilled({start, bar.low.y}, {start + width * share.value_or(0.25F), bar.high.y}, kAccent,
                         bar.size().y);
}

void two_columns(const std::vector<std::pair<std::string, std::string>>& rows) {
    float widest = 0;
    for (const auto& [label, text] : rows) widest = std::max(widest, width_of(label));
    for (const auto& [label, text] : rows) {
        ImGui::TextDisabled("%s", label.c_str());
        ImGui::SameLine(0, widest - width_of(label) + ems(1));
        ImGui::TextUnformatted(text.c_str());
    }
}

void wrapped_text(const std::string& text) {
    ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x - ems(4));
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

void paragraph(const std::string& text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

float width_of(const std::string& text) { return ImGui::CalcTextSize(text.c_str()).x; }

std::string shortened(std::string text, float width) {
    constexpr std::size_t kMostBytes = 300;
    text.resize(std::min(text.size(), kMostBytes));
    std::ranges::replace(text, '\n', ' ');
    if (width_of(text) <= width) return text;
    while (!text.empty() && width_of(text + "…") > width) {
        // In UTF-8, each byte of a character after its first starts with the bits 10.
        while (text.size() > 1 && (text.back() & 0xC0) == 0x80) text.pop_back();
        text.pop_back();
    }
    return text.empty() ? text : text + "…";
}

float draw_label(const Area& area, const std::string& text, ImU32 colour, float align) {
    const std::string line = shortened(text, area.size().x);
    const glm::vec2 size(width_of(line), ImGui::GetFontSize());
    const glm::vec2 corner = glm::floor(area.low + (area.size() - size) * glm::vec2(align, 0.5F));
    ImGui::GetWindowDrawList()->AddText(to_imgui(corner), colour, line.c_str());
    return size.x;
}

}  // namespace voxatlas::app
