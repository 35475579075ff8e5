#pragma once

#include <vector>

#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas::detail {

struct PlacedPicture {
    Rect area;
    std::vector<std::size_t> entries;  ///< All that show it.
};

struct SheetPage {
    std::vector<PlacedPicture> pictures;
    int width = 1;
    int height = 1;
};

/// At least one page, of at most `side` pixels a side unless one frame needs more. An animation that fits on
/// a page is kept on one, since PixiJS looks for its frames nowhere else.
[[nodiscard]] std::vector<SheetPage> lay_out_sheet(const LibraryReader& library,
                                                   const std::vector<SpriteAnimation>& animations, int side);

}  // namespace voxatlas::detail
