#pragma once

#include <optional>
#include <string>

#include "app/viewer/jobs.hpp"
#include "app/viewer/panels/block_icon.hpp"
#include "app/viewer/panels/panel_layout.hpp"

namespace voxatlas::app {

struct StatusLine {
    const Block* hovered = nullptr;
    glm::ivec3 position{0};  ///< Of that block.
    std::string hint;        ///< Shown if there is none.
    std::optional<JobStatus> work;
    bool can_cancel = false;
};

/// Names the block under the pointer, and shows how far long work is. Returns whether Cancel was clicked.
[[nodiscard]] bool draw_status_bar(Area bar, const StatusLine& status, const IconArt& art);

}  // namespace voxatlas::app
