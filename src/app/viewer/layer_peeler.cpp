#include "app/viewer/layer_peeler.hpp"

#include <algorithm>

namespace voxatlas::app {

LayerPeeler::LayerPeeler(LayerRange extent, LayerRange shown) : alone_(shown.low == shown.high) {
    set_extent(extent);
    set_top(shown.high);
    if (!alone_) set_bottom(shown.low);
}

void LayerPeeler::set_top(int layer) {
    top_ = layer < extent_.high ? std::optional(std::max(layer, extent_.low)) : std::nullopt;
    if (bottom_ > top()) set_bottom(top());
}

void LayerPeeler::set_bottom(int layer) {
    layer = std::min(layer, top());
    bottom_ = layer > extent_.low ? std::optional(layer) : std::nullopt;
}

void LayerPeeler::move_top(int step) { set_top(top() + step); }

void LayerPeeler::toggle_alone() { alone_ = !alone_; }

void LayerPeeler::show_all() {
    top_.reset();
    bottom_.reset();
    alone_ = false;
}

int LayerPeeler::top() const { return top_.value_or(extent_.high); }

int LayerPeeler::bottom() const { return alone_ ? top() : bottom_.value_or(extent_.low); }

LayerRange LayerPeeler::shown() const {
    if (alone_) return {top(), top()};
    const LayerRange all;
    return {bottom_.value_or(all.low), top_.value_or(all.high)};
}

}  // namespace voxatlas::app
