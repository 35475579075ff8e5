#pragma once

#include <optional>

#include "voxatlas/world/layer_range.hpp"

namespace voxatlas::app {

/// Which layers the user has chosen to see. An end that is not peeled stays open, so that blocks which are
/// built past it show.
class LayerPeeler {
public:
    /// `extent` holds the world's blocks.
    LayerPeeler(LayerRange extent, LayerRange shown);

    /// For a world that grows as it is edited.
    void set_extent(LayerRange extent) { extent_ = extent.empty() ? LayerRange{0, 0} : extent; }

    // These keep at least one layer of the extent in view.
    void set_top(int layer);
    void set_bottom(int layer);
    void move_top(int step);
    /// Between the top layer alone, and with those under it.
    void toggle_alone();
    void show_all();

    [[nodiscard]] LayerRange shown() const;
    [[nodiscard]] LayerRange extent() const { return extent_; }
    [[nodiscard]] int top() const;
    [[nodiscard]] int bottom() const;
    [[nodiscard]] bool is_alone() const { return alone_; }

private:
    LayerRange extent_;
    std::optional<int> top_;
    std::optional<int> bottom_;
    bool alone_ = false;
};

}  // namespace voxatlas::app
