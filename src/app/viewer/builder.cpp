#include "app/viewer/builder.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "voxatlas/mesh/solids.hpp"

namespace voxatlas::app {
namespace {

constexpr double kFirstRepeatSeconds = 0.45;
constexpr double kRepeatSeconds = 0.2;
constexpr double kMostHeldPerFrame = 0.1;  // A slow frame should not make a click a long one.

}  // namespace

void Builder::handle(const Input& input, const BuildContext& context) {
    for (const Input::Press& press : input.keys) {
        const bool shifted = (press.modifiers & GLFW_MOD_SHIFT) != 0;
        if (press.code >= GLFW_KEY_1 && press.code <= GLFW_KEY_9) hotbar_.choose(press.code - GLFW_KEY_1);
        if (press.shortcut == 'Z' && !shifted) move_through_history(undo_, redo_, context);
        if (press.shortcut == 'Y' || (press.shortcut == 'Z' && shifted))
            move_through_history(redo_, undo_, context);
    }
    double notches = 0;
    wheel_ = std::modf(wheel_ + input.wheel, &notches);
    hotbar_.choose(hotbar_.chosen() - static_cast<int>(notches));

    if (input.clicks.empty()) repeat_held_button(input, context);
    for (const Input::Press& press : input.clicks) {
        repeating_ = press;
        until_repeat_ = kFirstRepeatSeconds;
        click(press, context);
    }
    aim(context);
}

void Builder::aim(const BuildContext& context) {
    target_ = cast_ray(context.world, context.camera.position, context.camera.forward(), context.reach,
                       aimable_parts_of(context.world, Liquids::pass), context.layers);
}

void Builder::repeat_held_button(const Input& input, const BuildContext& context) {
    if (!repeating_ || !input.buttons.contains(repeating_->code)) return repeating_.reset();
    until_repeat_ -= std::min(input.seconds, kMostHeldPerFrame);
    if (until_repeat_ > 0) return;
    until_repeat_ = kRepeatSeconds;
    click(*repeating_, context);
}

void Builder::click(Input::Press press, const BuildContext& context) {
    aim(context);
    if (!target_) return;
    if (press.code == GLFW_MOUSE_BUTTON_LEFT)
        carry_out(plan_breaking(context.world, target_->position), context);
    if (press.code == GLFW_MOUSE_BUTTON_MIDDLE) hotbar_.take(context.world.blocks()[target_->block]);
    if (press.code != GLFW_MOUSE_BUTTON_RIGHT) return;

    const Plan opening = plan_opening(context.world, target_->position);
    if (opening.empty() || (press.modifiers & GLFW_MOD_SHIFT) != 0)
        return carry_out(
            plan_placing(context.world, hotbar_.registry(), hotbar_.held(), *target_, context.camera),
            context);
    repeating_.reset();
    carry_out(opening, context);
}

void Builder::carry_out(const Plan& plan, const BuildContext& context) {
    const BlockTable& blocks = context.world.blocks();
    const auto hits_body = [&](const Cuboid& part) { return context.body && overlap(part, *context.body); };
    const auto is_visible = [&](const PlannedBlock& planned) {
        return context.layers.contains(planned.position.y);
    };
    if (std::ranges::none_of(plan, is_visible)) return;
    Step step;
    for (const PlannedBlock& planned : plan) {
        const BlockId block = blocks.intern(planned.state);
        if (std::ranges::any_of(obstacles_of(blocks[block], planned.position), hits_body)) return;
        if (block != context.world.block(planned.position)) step.push_back({planned.position, block});
    }
    if (step.empty()) return;
    undo_.push_back(apply(step, context));
    redo_.clear();
}

Builder::Step Builder::apply(const Step& step, const BuildContext& context) {
    Step reverse;
    for (const Change& change : step) {
        reverse.push_back({change.position, context.world.block(change.position)});
        context.world.set_block(change.position, change.block);
    }
    return reverse;
}

void Builder::move_through_history(std::vector<Step>& from, std::vector<Step>& to,
                                   const BuildContext& context) {
    if (from.empty()) return;
    to.push_back(apply(from.back(), context));
    from.pop_back();
}

}  // namespace voxatlas::app
