#include "app/viewer/panels/style.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>

#include "voxatlas/core/assets.hpp"

namespace voxatlas::app {
namespace {

constexpr float kFontHeight = 16;

void add_panel_font(float pixels) {
    // Latin, Greek and Cyrillic; then punctuation, the minus sign and the mark of a bad character.
    static constexpr std::array<ImWchar, 13> kLetters{0x0020, 0x024F, 0x0370, 0x052F, 0x1E00, 0x1EFF, 0x2010,
                                                      0x203A, 0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = pixels;
    const ByteSpan file = embedded_file("third_party/font");
    if (file.empty()) {
        fonts.AddFontDefault(&config);
        return;
    }
    config.FontDataOwnedByAtlas = false;  // So it is only read.
    fonts.AddFontFromMemoryTTF(const_cast<std::uint8_t*>(file.data()), static_cast<int>(file.size()), pixels,
                               &config, kLetters.data());
}

void set_panel_font(PanelScale scale) {
    ImGuiIO& io = ImGui::GetIO();
    const float height = std::round(kFontHeight * scale.size);
#if IMGUI_VERSION_NUM < 19200
    const float pixels = std::round(height * scale.density);
    io.Fonts->Clear();
    add_panel_font(pixels);
    io.FontGlobalScale = height / pixels;
#else
    if (io.Fonts->Fonts.empty()) add_panel_font(height);
    ImGui::GetStyle().FontSizeBase = height;
#endif
}

void set_panel_colours(ImGuiStyle& style) {
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(colour);
    };
    paint({ImGuiCol_Text}, kTextColour);
    paint({ImGuiCol_TextDisabled}, kMutedText);
    paint({ImGuiCol_WindowBg}, kPanelColour);
    paint({ImGuiCol_MenuBarBg}, kBarColour);
    paint({ImGuiCol_PopupBg}, IM_COL32(33, 38, 48, 255));
    paint({ImGuiCol_ScrollbarBg}, 0);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_Border},
          kWellColour);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_ScrollbarGrab},
          kHoverColour);
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered,
           ImGuiCol_ScrollbarGrabActive},
          IM_COL32(255, 255, 255, 60));
    paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg},
          IM_COL32(255, 200, 97, 120));
    paint({ImGuiCol_CheckMark}, kAccent);
}

}  // namespace

void set_panel_style(PanelScale scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {14, 12};
    style.FramePadding = {10, 5};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {8, 4};
    style.DisplaySafeAreaPadding = {0, 0};
    style.WindowRounding = 9;
    style.PopupRounding = 7;
    style.FrameRounding = 5;
    style.GrabRounding = 5;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale.size);
    style.WindowMinSize = {1, 1};
    set_panel_colours(style);
    set_panel_font(scale);
}

}  // namespace voxatlas::app
