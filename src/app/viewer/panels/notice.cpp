#include "app/viewer/panels/notice.hpp"

#include <algorithm>
#include <utility>

#include "app/viewer/panels/widgets.hpp"

namespace voxatlas::app {
namespace {

constexpr glm::vec2 kNoticePadding{0.75F, 0.5F};  // In ems, as are the next.
constexpr float kNoticeDotRoom = 1.125F;
constexpr float kNoticeButtonRoom = 2;
constexpr float kNoticeGap = 0.375F;

// All of a panel's width that is not text.
float notice_frame_width() {
    return 2 * ems(kNoticePadding.x) + ems(kNoticeDotRoom) + ems(kNoticeButtonRoom);
}

// A line of text is a little lower than the close button.
glm::vec2 notice_row_size(const std::string& text, float panel_width) {
    const float wrap_at = std::max(panel_width - notice_frame_width(), ems(2));
    return to_glm(ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap_at)) + glm::vec2(1, ems(0.25F));
}

}  // namespace

void Notice::show(std::string text, double seconds) {
    news_ = std::move(text);
    news_seconds_ = seconds;
    news_since_.reset();
}

void Notice::set_trouble(const std::string& text) {
    if (std::exchange(trouble_, text) != text) trouble_dismissed_ = false;
}

void Notice::update(Window& window) {
    if (news_.empty()) return;
    if (!news_since_) news_since_ = ImGui::GetTime();
    const double left = *news_since_ + news_seconds_ - ImGui::GetTime();
    if (left <= 0) return news_.clear();
    window.draw_again_within(left);
}

std::vector<Notice::Message> Notice::messages() const {
    std::vector<Message> all{
        {Kind::trouble, trouble_dismissed_ ? "" : trouble_}, {Kind::error, error_}, {Kind::news, news_}};
    std::erase_if(all, [](const Message& message) { return message.text.empty(); });
    return all;
}

void Notice::dismiss(Kind kind) {
    if (kind == Kind::trouble) trouble_dismissed_ = true;
    if (kind == Kind::error) error_.clear();
    if (kind == Kind::news) news_.clear();
}

float Notice::height(float width) const {
    float rows = 0;
    for (const Message& message : messages())
        rows += notice_row_size(message.text, width).y + ems(kNoticeGap);
    return rows == 0 ? 0 : rows - ems(kNoticeGap) + 2 * ems(kNoticePadding.y);
}

void Notice::draw(const Area& area) {
    const std::vector<Message> shown = messages();
    if (shown.empty() || area.empty()) return;
    float text_width = 0;
    for (const Message& message : shown)
        text_width = std::max(text_width, notice_row_size(message.text, area.size().x).x);
    const bool is_bad = shown.front().kind != Kind::news;
    const Panel panel("notice", area.middle({text_width + notice_frame_width(), area.size().y}),
                      {.colour = is_bad ? IM_COL32(64, 30, 32, 250) : kPanelColour,
                       .padding = kNoticePadding,
                       .flags = ImGuiWindowFlags_NoScrollbar});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ems(kNoticeGap)});
    for (const Message& message : shown) {
        const glm::vec2 size = notice_row_size(message.text, area.size().x);
        ImGui::Dummy({ems(kNoticeDotRoom) + text_width + ems(kNoticeButtonRoom - 1.25F), size.y});
        const glm::vec2 corner = item_area().low;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddCircleFilled(to_imgui(corner + glm::vec2(ems(0.3F), ems(0.625F))), ems(0.25F),
                               message.kind == Kind::news ? kAccent : kErrorColour);
        canvas.AddText(ImGui::GetFont(), ImGui::GetFontSize(),
                       to_imgui(corner + glm::vec2(ems(kNoticeDotRoom), ems(0.125F))), kTextColour,
                       message.text.c_str(), nullptr, area.size().x - notice_frame_width());
        ImGui::SameLine();
        ImGui::PushID(static_cast<int>(message.kind));
        if (close_button()) dismiss(message.kind);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

}  // namespace voxatlas::app
