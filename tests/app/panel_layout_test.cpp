#include "app/viewer/panels/panel_layout.hpp"

#include <gtest/gtest.h>

#include <array>
#include <glm/common.hpp>

namespace voxatlas::test {
namespace {

testing::AssertionResult has_room_for_each_panel(const app::PanelNeeds& needs) {
    const app::PanelLayout layout = app::lay_out_panels(needs);
    const std::array areas{layout.menu_bar, layout.status_bar, layout.side,     layout.layers,
                           layout.figures,  layout.hotbar,     layout.messages, layout.dialog};
    const std::array wanted{needs.menu_bar,
                            needs.status_bar,
                            needs.side && !needs.dialog,
                            needs.layers && !needs.dialog,
                            needs.figures && !needs.dialog,
                            needs.hotbar,
                            needs.messages_height > 0,
                            needs.dialog};
    for (std::size_t one = 0; one < areas.size(); ++one) {
        const app::Area& area = areas[one];
        if (area.empty() == wanted[one])
            return testing::AssertionFailure() << one << " is wrongly shown or not";
        if (glm::max(area.low, 0.0F) != area.low || glm::min(area.high, needs.window) != area.high)
            return testing::AssertionFailure() << one << " leaves the window";
        for (std::size_t other = 0; other < one; ++other) {
            const app::Area shared{glm::max(area.low, areas[other].low),
                                   glm::min(area.high, areas[other].high)};
            if (!shared.empty()) return testing::AssertionFailure() << one << " overlaps " << other;
        }
    }
    return testing::AssertionSuccess();
}

TEST(PanelLayout, GivesEveryOpenPanelRoomOfItsOwn) {
    for (const glm::vec2 window : {glm::vec2(800, 500), {801, 1333}, {1280, 720}, {3840, 501}}) {
        for (unsigned open = 0; open < 1 << 9; ++open) {
            const auto has = [&](int bit) { return (open >> bit & 1) != 0; };
            const float messages = (has(7) ? 36.0F : 0.0F) + (has(8) ? 900.0F : 0.0F);
            ASSERT_TRUE(has_room_for_each_panel(
                {window, 16, has(0), has(1), has(2), has(3), has(4), has(5), has(6), messages}))
                << window.x << " with " << open;
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
