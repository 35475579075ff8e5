#pragma once

#include <glm/vec2.hpp>

namespace voxatlas::app {

/// A rectangle of the window, in its units, with y running down.
struct Area {
    glm::vec2 low{0};
    glm::vec2 high{0};

    [[nodiscard]] glm::vec2 size() const { return high - low; }
    [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] bool empty() const { return high.x <= low.x || high.y <= low.y; }

    // Each takes a strip off this area, or all that is left, and returns it.
    Area cut_top(float height);
    Area cut_bottom(float height);
    Area cut_left(float width);
    Area cut_right(float width);

    /// The middle of it, no larger than `most`.
    [[nodiscard]] Area middle(glm::vec2 most) const;
};

/// Which panels are open.
struct PanelNeeds {
    glm::vec2 window{0};
    float em = 16;  ///< The height of the font.
    bool menu_bar = false;
    bool status_bar = false;
    bool side = false;
    bool layers = false;
    bool figures = false;
    bool hotbar = false;
    bool dialog = false;  ///< It hides the side panel, the layers and the figures.
    float messages_height = 0;
};

/// Where each panel may draw; empty if it is not shown. Each is cut from what the others leave, so none
/// overlap.
struct PanelLayout {
    Area view;   ///< The world is drawn here, under all panels but the side one.
    Area stage;  ///< The part of the view that a build is framed in.
    Area menu_bar;
    Area status_bar;
    Area side;
    Area layers;
    Area figures;
    Area hotbar;
    Area messages;  ///< Its width does not depend on its height.
    Area dialog;
};

[[nodiscard]] PanelLayout lay_out_panels(const PanelNeeds& needs);

/// A smaller window shows only the world.
[[nodiscard]] bool has_room_for_bars(glm::vec2 window, float em);

}  // namespace voxatlas::app
