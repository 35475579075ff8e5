#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_set.hpp"
#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::detail {

/// What the copies of a BlockSet share.
struct BlockSetState {
    BlockSetState(BlockTableOptions options, Theme tiles);

    /// @throws Error unless each of `states` is valid, and gets the next id.
    [[nodiscard]] static BlockSet make(std::shared_ptr<const BlockRegistry> registry,
                                       const std::vector<std::string>& states, Theme tiles);
    [[nodiscard]] static const BlockSetState& of(const BlockSet& blocks) { return *blocks.state_; }
    [[nodiscard]] static std::shared_ptr<const BlockSetState> shared_of(const BlockSet& blocks) {
        return blocks.state_;
    }

    BlockTableOptions table_options;  ///< For a world, whose table starts the same and then grows.
    BlockTable table;
    Theme theme;  ///< It has only whole tiles, and no image.
};

[[nodiscard]] inline BlockTableOptions table_options_of(const std::optional<BlockSet>& blocks) {
    return blocks ? BlockSetState::of(*blocks).table_options : BlockTableOptions();
}

[[nodiscard]] Fill fill_of(Opacity opacity);

/// A theme with a grid and no tiles yet. @throws Error if the grid is out of range.
[[nodiscard]] Theme theme_for_grid(Grid grid);

/// Adds the row `type`. @throws Error, which starts with `subject`, if a tile is outside the grid.
void add_tiles(Theme& theme, const std::string& type, const std::array<Tile, 6>& tiles,
               std::string_view subject);

}  // namespace voxatlas::detail
