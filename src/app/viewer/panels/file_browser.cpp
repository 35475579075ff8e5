#include "app/viewer/panels/file_browser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <glm/common.hpp>
#include <system_error>
#include <utility>

#include "app/viewer/panels/widgets.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

constexpr float kEntryHeight = 1.75F;  // In ems.

std::string describe_size(std::uint64_t bytes) {
    const auto size = static_cast<double>(bytes);
    if (size < 1e3) return fmt::format("{} bytes", bytes);
    if (size < 1e6) return fmt::format("{:.0f} kB", size / 1e3);
    return size < 1e9 ? fmt::format("{:.1f} MB", size / 1e6) : fmt::format("{:.1f} GB", size / 1e9);
}

void draw_entry_icon(FolderEntry::Kind kind, glm::vec2 centre) {
    constexpr ImU32 kSaveGreen = IM_COL32(126, 200, 110, 255);
    const auto at = [&](float x, float y) { return to_imgui(centre + glm::vec2(ems(x), ems(y))); };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (kind == FolderEntry::Kind::file) {
        canvas.AddRectFilled(at(-0.35F, -0.45F), at(0.35F, 0.45F), kMutedText, ems(0.125F));
        for (const float y : {-0.125F, 0.125F})
            canvas.AddRectFilled(at(-0.2F, y), at(0.2F, y + 0.0625F), kPanelColour);
        return;
    }
    const ImU32 colour = kind == FolderEntry::Kind::save ? kSaveGreen : kAccent;
    canvas.AddRectFilled(at(-0.5F, -0.4F), at(0, 0), colour, ems(0.125F));
    canvas.AddRectFilled(at(-0.5F, -0.25F), at(0.5F, 0.4F), colour, ems(0.125F));
}

std::string name_in_trail(const std::filesystem::path& folder) {
    return shortened(folder.has_filename() ? folder.filename().string() : folder.string(), ems(12));
}

}  // namespace

FileBrowser::FileBrowser(FileQuestion question)
    : question_(std::move(question)), places_(usual_places()), next_folder_(question_.folder) {
    if (saves()) set_name(question_.stem + question_.extensions.front());
}

void FileBrowser::enter(const std::filesystem::path& folder) {
    complaint_.clear();
    to_replace_.clear();
    try {
        std::vector<std::string> listed;
        if (!lists_all_) listed = saves() ? std::vector{question_.extensions[format_]} : question_.extensions;
        entries_ = list_folder(folder, listed);
    } catch (const Error& error) {
        complaint_ = error.what();
        if (!folder_.empty()) return;
    }
    if (folder != folder_ && !saves()) set_name("");
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    scrolls_to_top_ = true;
}

void FileBrowser::set_name(const std::string& name) {
    name_.fill(0);
    name.copy(name_.data(), name_.size() - 1);
    to_replace_.clear();
}

void FileBrowser::choose_format(int format) {
    std::string name = name_.data();
    const std::string& old_extension = question_.extensions[format_];
    if (lower_case(name).ends_with(old_extension)) name.resize(name.size() - old_extension.size());
    format_ = format;
    set_name(name + question_.extensions[format]);
    next_folder_ = folder_;
}

void FileBrowser::press(const FolderEntry& entry) {
    const bool is_second_click = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (entry.kind == FolderEntry::Kind::folder || (entry.kind == FolderEntry::Kind::save && saves())) {
        // The first click entered another folder.
        if (!is_second_click) next_folder_ = folder_ / entry.name;
    } else if (entry.name == name_.data() && !saves()) {
        accept();
    } else {
        set_name(entry.name);
    }
}

void FileBrowser::accept() {
    std::error_code error;
    const std::string name = name_.data();
    std::filesystem::path path = name.empty() ? folder_ : (folder_ / name).lexically_normal();
    if (!name.empty() && is_directory(path, error) && (saves() || !is_save_folder(path))) {
        next_folder_ = path;
        return set_name(saves() ? question_.stem + question_.extensions[format_] : "");
    }
    if (saves()) {
        if (name.empty()) return;
        if (std::ranges::count(question_.extensions, lower_case(path.extension().string())) == 0)
            path += question_.extensions[format_];
        if (exists(path, error) && std::exchange(to_replace_, path) != path) return;
    }
    answer_ = FileAnswer{path, format_};
}

// A button for each folder on the way here. The first ones give way if there is no room.
void FileBrowser::draw_trail() {
    const float padding = 2 * ImGui::GetStyle().FramePadding.x + ems(0.25F);
    float room = ImGui::GetContentRegionAvail().x;
    std::vector<std::filesystem::path> trail;
    for (std::filesystem::path folder = folder_; !folder.empty(); folder = folder.parent_path()) {
        room -= width_of(name_in_trail(folder)) + padding;
        if (room < 0 && !trail.empty()) break;
        trail.insert(trail.begin(), folder);
        if (folder == folder.parent_path()) break;
    }
    for (int number = 0; number < std::ssize(trail); ++number) {
        if (number > 0) ImGui::SameLine(0, ems(0.25F));
        const std::string name = name_in_trail(trail[number]);
        ImGui::PushID(number);
        if (ImGui::Button("##folder", {width_of(name) + padding - ems(0.25F), 0}))
            next_folder_ = trail[number];
        ImGui::PopID();
        draw_label(item_area(), name, trail[number] == folder_ ? kTextColour : kMutedText, 0.5F);
    }
}

void FileBrowser::draw_places(float height) {
    ImGui::BeginChild("places", {ems(9), height});
    for (int number = 0; number < std::ssize(places_); ++number) {
        const Place& place = places_[number];
        if (list_row(number, ems(kEntryHeight), place.folder == folder_)) next_folder_ = place.folder;
        Area row = item_area();
        row.cut_left(ems(0.625F));
        draw_label(row, place.name, place.folder == folder_ ? kAccent : kTextColour);
    }
    ImGui::EndChild();
}

void FileBrowser::draw_entry(int number) {
    const FolderEntry& entry = entries_[number];
    if (list_row(number, ems(kEntryHeight), entry.name == name_.data())) press(entry);
    Area row = item_area();
    draw_entry_icon(entry.kind, glm::floor(row.cut_left(ems(2.125F)).centre()));
    row.cut_right(ems(0.625F));
    if (entry.kind != FolderEntry::Kind::folder) {
        const std::string detail = entry.kind == FolderEntry::Kind::save ? "Save" : describe_size(entry.size);
        row.cut_right(draw_label(row, detail, kMutedText, 1) + ems(1));
    }
    draw_label(row, entry.name, kTextColour);
}

void FileBrowser::draw_entries(float height) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, kBarColour);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, ems(0.3F));
    ImGui::BeginChild("entries", {0, height});
    if (std::exchange(scrolls_to_top_, false)) ImGui::SetScrollY(0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()), ems(kEntryHeight));
    while (clipper.Step()) {
        for (int number = clipper.DisplayStart; number < clipper.DisplayEnd; ++number) draw_entry(number);
    }
    if (entries_.empty()) {
        const glm::vec2 corner = to_glm(ImGui::GetWindowPos());
        draw_label({corner, corner + to_glm(ImGui::GetWindowSize())}, "No such files here", kMutedText, 0.5F);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void FileBrowser::draw_footer() {
    if (question_.formats.size() > 1) {
        if (const std::optional<int> format = choice_buttons("format", question_.formats, format_))
            choose_format(*format);
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (std::exchange(focuses_name_, false)) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputTextWithHint("##name", "A name, or a whole path", name_.data(), name_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue))
        accept();
    if (ImGui::IsItemEdited()) to_replace_.clear();

    if (!saves()) {
        if (ImGui::Checkbox("All files", &lists_all_)) next_folder_ = folder_;
        ImGui::SameLine(0, ems(1));
    }
    const char* verb = name_[0] == 0 ? "Open this folder" : "Open";
    if (saves()) verb = to_replace_.empty() ? "Save" : "Replace";
    const float button = ems(saves() ? 5.5F : 8.5F);
    const float buttons = button + ems(5.5F) + 2 * ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - buttons, 1.0F), ImGui::GetFrameHeight()});
    const std::string warning =
        to_replace_.empty() ? complaint_ : to_replace_.filename().string() + " exists. Replace it?";
    draw_label(item_area(), warning.empty() ? question_.remark : warning,
               warning.empty() ? kMutedText : kErrorColour);
    ImGui::SameLine();
    cancelled_ |= ImGui::Button("Cancel", {ems(5.5F), 0});
    ImGui::SameLine();
    if (primary_button(verb, button)) accept();
}

std::optional<FileAnswer> FileBrowser::draw(const Area& room) {
    if (next_folder_) enter(*std::exchange(next_folder_, std::nullopt));
    const Panel panel("files", room.middle({ems(46), ems(31)}));
    cancelled_ |= title_row(question_.title);
    draw_trail();

    const float footer = (question_.formats.size() > 1 ? 3.0F : 2.0F) * ImGui::GetFrameHeightWithSpacing();
    const float height = std::max(ImGui::GetContentRegionAvail().y - footer, ems(kEntryHeight));
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing.x, 0});
    draw_places(height);
    ImGui::SameLine();
    draw_entries(height);
    ImGui::Dummy({0, spacing.y});
    ImGui::PopStyleVar();
    draw_footer();
    return std::exchange(answer_, std::nullopt);
}

}  // namespace voxatlas::app
