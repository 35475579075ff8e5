#pragma once

#include <optional>
#include <vector>

#include "app/viewer/items.hpp"
#include "app/viewer/placement.hpp"
#include "app/viewer/window.hpp"
#include "voxatlas/scene/camera.hpp"

namespace voxatlas::app {

/// Where a builder stands in one frame.
struct BuildContext {
    World& world;
    Camera camera;
    double reach;                ///< In blocks.
    std::optional<Cuboid> body;  ///< A walker's, into which nothing is placed.
    LayerRange layers;           ///< The others are hidden, and are not aimed at or built in.
};

/// Turns clicks and keys into the edits of one world, and remembers them for undoing.
class Builder {
public:
    explicit Builder(const BlockTable& world_blocks) : hotbar_(world_blocks) {}

    /// @throws Error if the world has no room for another kind of block; it is then unchanged.
    void handle(const Input& input, const BuildContext& context);

    [[nodiscard]] Hotbar& hotbar() { return hotbar_; }
    /// What the crosshair was on after the last handle().
    [[nodiscard]] const std::optional<RayHit>& target() const { return target_; }

private:
    struct Change {
        glm::ivec3 position;
        BlockId block;
    };
    /// What one click did.
    using Step = std::vector<Change>;

    void aim(const BuildContext& context);
    void click(Input::Press press, const BuildContext& context);
    void repeat_held_button(const Input& input, const BuildContext& context);
    void carry_out(const Plan& plan, const BuildContext& context);
    /// Returns the step that takes it back.
    static Step apply(const Step& step, const BuildContext& context);
    static void move_through_history(std::vector<Step>& from, std::vector<Step>& to,
                                     const BuildContext& context);

    Hotbar hotbar_;
    std::optional<RayHit> target_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    std::optional<Input::Press> repeating_;
    double until_repeat_ = 0;
    double wheel_ = 0;  // A touchpad turns it by less than a notch.
};

}  // namespace voxatlas::app
