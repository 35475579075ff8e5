#include "app/viewer/panels/panel_layout.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace voxatlas::app {

Area Area::cut_top(float height) {
    const Area strip{low, {high.x, std::min(low.y + std::round(height), high.y)}};
    low.y = strip.high.y;
    return strip;
}

Area Area::cut_bottom(float height) {
    const Area strip{{low.x, std::max(high.y - std::round(height), low.y)}, high};
    high.y = strip.low.y;
    return strip;
}

Area Area::cut_left(float width) {
    const Area strip{low, {std::min(low.x + std::round(width), high.x), high.y}};
    low.x = strip.high.x;
    return strip;
}

Area Area::cut_right(float width) {
    const Area strip{{std::max(high.x - std::round(width), low.x), low.y}, high};
    high.x = strip.low.x;
    return strip;
}

Area Area::middle(glm::vec2 most) const {
    const glm::vec2 kept = glm::min(size(), glm::ceil(most));
    const glm::vec2 corner = low + glm::floor((size() - kept) / 2.0F);
    return {corner, corner + kept};
}

bool has_room_for_bars(glm::vec2 window, float em) { return window.x >= 35 * em && window.y >= 20 * em; }

PanelLayout lay_out_panels(const PanelNeeds& needs) {
    const float em = needs.em;
    const float gap = 0.75F * em;
    PanelLayout layout{.view = {{0, 0}, needs.window}};
    Area rest = layout.view;
    if (needs.menu_bar) layout.menu_bar = rest.cut_top(1.875F * em);
    if (needs.status_bar) layout.status_bar = rest.cut_bottom(1.875F * em);
    if (needs.side && !needs.dialog) {
        layout.side = rest.cut_right(std::min(20 * em, needs.window.x / 2));
        layout.view.high.x = rest.high.x;
    }
    rest.cut_top(gap);
    rest.cut_bottom(gap);
    rest.cut_left(gap);
    rest.cut_right(gap);
    if (needs.layers && !needs.dialog) {
        layout.layers = rest.cut_left(3.5F * em).middle({3.5F * em, 24 * em});
        rest.cut_left(gap);
    }
    // As far in on the right as on the left, since a build is framed in the middle of the view.
    layout.stage = {rest.low, {layout.view.high.x - rest.low.x, rest.high.y}};

    if (needs.hotbar) layout.hotbar = rest.cut_bottom(5 * em);
    const Area message_strip = rest.cut_bottom(std::min(needs.messages_height, rest.size().y / 3));
    layout.messages = message_strip.middle({36 * em, message_strip.size().y});
    if (!layout.messages.empty()) rest.cut_bottom(gap);
    if (needs.dialog) {
        layout.dialog = rest;
    } else if (needs.figures) {
        layout.figures = rest;
    }
    return layout;
}

}  // namespace voxatlas::app
