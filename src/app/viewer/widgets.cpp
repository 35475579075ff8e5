#include "app/viewer/widgets.hpp"

#include <algorithm>

namespace voxatlas::app {

Pinned::Pinned(const char* id, ImVec2 anchor, bool takes_input) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float margin = ImGui::GetFontSize();
    ImGui::SetNextWindowPos(
        {margin + (size.x - 2 * margin) * anchor.x, margin + (size.y - 2 * margin) * anchor.y},
        ImGuiCond_Always, anchor);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                     (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
}

void two_columns(const std::vector<std::pair<std::string, std::string>>& rows) {
    float widest = 0;
    for (const auto& [label, text] : rows) widest = std::max(widest, ImGui::CalcTextSize(label.c_str()).x);
    for (const auto& [label, text] : rows) {
        ImGui::TextColored(ImColor(kAccent), "%s", label.c_str());
        ImGui::SameLine(widest + 2 * ImGui::GetFontSize());
        ImGui::TextUnformatted(text.c_str());
    }
}

void wrapped_text(const std::string& text) {
    ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x - 4 * ImGui::GetFontSize());
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

}  // namespace voxatlas::app
