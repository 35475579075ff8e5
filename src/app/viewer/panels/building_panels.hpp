#pragma once

#include <array>
#include <vector>

#include "app/viewer/items.hpp"
#include "app/viewer/panels/block_icon.hpp"
#include "app/viewer/panels/panel_layout.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/ray.hpp"

namespace voxatlas::app {

/// The edges of `box` that face the camera.
void draw_outline(const Camera& camera, const Cuboid& box, const Area& view);

void draw_hotbar(const Area& room, const Hotbar& hotbar, const IconArt& art);

/// Every block, under a search field.
class BlockList {
public:
    BlockList(std::shared_ptr<const BlockRegistry> registry, bool with_colours)
        : registry_(std::move(registry)), with_colours_(with_colours) {}

    /// Another look may have other blocks and models.
    void set_registry(const std::shared_ptr<const BlockRegistry>& registry) {
        if (std::exchange(registry_, registry) != registry) items_.clear();
    }
    void clear_search() { query_.fill(0); }
    /// Returns the block that was clicked, or the first one after Enter; else null.
    [[nodiscard]] const Block* draw(const Area& room, const IconArt& art);

private:
    std::shared_ptr<const BlockRegistry> registry_;
    bool with_colours_;
    std::vector<Item> items_;  // Made when it is first drawn.
    std::array<char, 64> query_{};
};

}  // namespace voxatlas::app
