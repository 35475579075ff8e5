#include "app/viewer/pointer.hpp"

#include <glm/geometric.hpp>
#include <utility>

namespace voxatlas::app {
namespace {

constexpr double kMostClickMovement = 4;  // No hand is quite still.

}  // namespace

void Pointer::press(bool is_left) {
    if (strokes_.empty() || strokes_.back().is_over) strokes_.push_back({.is_left = is_left});
}

void Pointer::release(bool is_left) {
    if (!strokes_.empty() && strokes_.back().is_left == is_left) strokes_.back().is_over = true;
}

void Pointer::move_to(glm::dvec2 position) {
    const glm::dvec2 step = position - position_.value_or(position);
    position_ = position;
    if (strokes_.empty() || strokes_.back().is_over) return;
    Stroke& stroke = strokes_.back();
    stroke.movement += step;
    stroke.is_drag |= glm::length(stroke.movement) > kMostClickMovement;
}

void Pointer::forget() {
    position_.reset();
    std::erase_if(strokes_, [](const Stroke& stroke) { return !stroke.is_over && !stroke.is_drag; });
}

Gestures Pointer::take(bool on_panel) {
    Gestures gestures{.hover = on_panel ? std::nullopt : position_};
    for (Stroke& stroke : strokes_) {
        if (!stroke.started_on_panel) stroke.started_on_panel = on_panel;
        if (*stroke.started_on_panel) continue;
        gestures.clicked |= stroke.is_over && !stroke.is_drag;
        if (!stroke.is_drag) continue;
        (stroke.is_left ? gestures.left_drag : gestures.other_drag) +=
            std::exchange(stroke.movement, glm::dvec2(0));
        gestures.hover.reset();
    }
    std::erase_if(strokes_, [](const Stroke& stroke) { return stroke.is_over; });
    return gestures;
}

}  // namespace voxatlas::app
