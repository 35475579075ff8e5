#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

static_assert(IMGUI_VERSION_NUM >= 18600, "voxatlas needs Dear ImGui 1.86 or later");

namespace voxatlas::app {

inline constexpr ImU32 kAccent = IM_COL32(255, 210, 115, 255);

/// A panel with no title that lasts for this scope.
/// `anchor` runs from (0, 0), the window's top left, to (1, 1).
class Pinned {
public:
    Pinned(const char* id, ImVec2 anchor, bool takes_input = false);
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
    ~Pinned() { ImGui::End(); }
};

/// ImTextureID is a pointer in older versions and an integer in newer ones. Only a C cast gives both.
inline ImTextureID texture_id(unsigned name) { return (ImTextureID)std::uintptr_t{name}; }

/// Rows of a label and its text.
void two_columns(const std::vector<std::pair<std::string, std::string>>& rows);

/// Breaks its lines to fit the window.
void wrapped_text(const std::string& text);

}  // namespace voxatlas::app
