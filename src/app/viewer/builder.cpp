#include "app/viewer/builder.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/solids.hpp"

namespace voxatlas::app {
namespace {

constexpr double kFirstRepeatSeconds = 0.45, kRepeatSeconds = 0.2;
constexpr double kMostHeldPerFrame = 0.1;  // A slow frame should not make a click a long one.

}  // namespace

void Builder::handle(const Input& input, const Site& site) {
    for (const Input::Press& press : input.keys) {
        const bool shifted = (press.modifiers & GLFW_MOD_SHIFT) != 0;
        if (press.code >= GLFW_KEY_1 && press.code <= GLFW_KEY_9) hotbar_.choose(press.code - GLFW_KEY_1);
        if (press.shortcut == 'Z' && !shifted) retrace(undo_, redo_, site);
        if (press.shortcut == 'Y' || (press.shortcut == 'Z' && shifted)) retrace(redo_, undo_, site);
    }
    double notches = 0;
    wheel_ = std::modf(wheel_ + input.wheel, &notches);
    hotbar_.choose(hotbar_.chosen() - static_cast<int>(notches));

    if (input.clicks.empty()) repeat_held_button(input, site);
    for (const Input::Press& press : input.clicks) {
        repeating_ = press;
        until_repeat_ = kFirstRepeatSeconds;
        click(press, site);
    }
    aim(site);
}

void Builder::aim(const Site& site) {
    target_ = cast_ray(site.world, site.camera.position, site.camera.forward(), site.reach,
                       aimable_parts_of(site.world, Liquids::pass));
}

void Builder::repeat_held_button(const Input& input, const Site& site) {
    if (!repeating_ || !input.buttons.contains(repeating_->code)) return repeating_.reset();
    until_repeat_ -= std::min(input.seconds, kMostHeldPerFrame);
    if (until_repeat_ > 0) return;
    until_repeat_ = kRepeatSeconds;
    click(*repeating_, site);
}

void Builder::click(Input::Press press, const Site& site) {
    aim(site);
    if (!target_) return;
    if (press.code == GLFW_MOUSE_BUTTON_LEFT) carry_out(plan_breaking(site.world, target_->position), site);
    if (press.code == GLFW_MOUSE_BUTTON_MIDDLE) hotbar_.take(site.world.blocks()[target_->block]);
    if (press.code != GLFW_MOUSE_BUTTON_RIGHT) return;

    const Plan opening = plan_opening(site.world, target_->position);
    if (opening.empty() || (press.modifiers & GLFW_MOD_SHIFT) != 0)
        return carry_out(plan_placing(site.world, hotbar_.held(), *target_, site.camera.yaw), site);
    repeating_.reset();
    carry_out(opening, site);
}

void Builder::carry_out(const Plan& plan, const Site& site) {
    const BlockTable& blocks = site.world.blocks();
    const auto hits_body = [&](const Cuboid& part) { return site.body && overlap(part, *site.body); };
    Step step;
    for (const PlannedBlock& planned : plan) {
        const BlockId block = blocks.intern(planned.state);
        if (std::ranges::any_of(obstacles_of(blocks[block], planned.position), hits_body)) return;
        if (block != site.world.block(planned.position)) step.push_back({planned.position, block});
    }
    if (step.empty()) return;
    undo_.push_back(apply(step, site));
    redo_.clear();
}

Builder::Step Builder::apply(const Step& step, const Site& site) {
    Step reverse;
    for (const Change& change : step) {
        reverse.push_back({change.position, site.world.block(change.position)});
        site.set_block(change.position, change.block);
    }
    return reverse;
}

void Builder::retrace(std::vector<Step>& from, std::vector<Step>& to, const Site& site) {
    if (from.empty()) return;
    to.push_back(apply(from.back(), site));
    from.pop_back();
}

}  // namespace voxatlas::app
