#pragma once

#include <glm/vec2.hpp>

#include "app/viewer/items.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::app {

/// A theme, and the OpenGL name of its atlas.
struct IconArt {
    const Theme& theme;
    unsigned texture;
};

/// Draws a block into the current panel: isometric, or as its flat tile if it is a plant or the like.
void draw_block_icon(const Item& item, const IconArt& art, glm::vec2 centre, float size);

}  // namespace voxatlas::app
