#pragma once

#include <optional>
#include <vector>

#include "app/creatures.hpp"
#include "app/viewer/autosaver.hpp"
#include "app/viewer/builder.hpp"
#include "app/viewer/building_panels.hpp"
#include "app/viewer/flight.hpp"
#include "app/viewer/panels.hpp"
#include "app/viewer/walker.hpp"

namespace voxatlas::app {

struct ViewerOptions {
    WorldOptions world;
    ViewOptions view;
    std::optional<std::filesystem::path> save;
};

/// All that the window holds for one open world: the camera and how it moves, the tools that edit, and the
/// autosaver. Opening another world replaces it whole. It needs no window itself.
class WorldEditor {
public:
    /// @throws Error if the --sprites or the --save file cannot be opened.
    WorldEditor(InputWorld input, const ViewerOptions& options);

    // These tell the user, through `notice`, of what they change or cannot do.
    void toggle_walking(Notice& notice);
    void move(const Input& input, Notice& notice);
    /// Nothing is edited past `view_distance`.
    void build(const Input& input, std::optional<double> view_distance, Notice& notice);

    /// The block under the crosshair, however far away, and water too.
    [[nodiscard]] std::optional<RayHit> inspect();
    [[nodiscard]] std::vector<Billboard> creatures(double seconds);
    [[nodiscard]] std::optional<double> seconds_to_next_sprite() const {
        return creatures_.seconds_to_next_frame();
    }

    [[nodiscard]] const InputWorld& input() const { return input_; }
    [[nodiscard]] World& world() const { return *input_.world; }
    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] Builder& builder() { return builder_; }
    [[nodiscard]] BlockList& block_list() { return block_list_; }
    [[nodiscard]] Autosaver& autosaver() { return autosaver_; }
    [[nodiscard]] std::uint64_t edits() const { return edits_; }

private:
    InputWorld input_;
    Creatures creatures_;
    Camera camera_;
    Flight flight_;
    std::optional<Walker> walker_;  // Nothing in flight.
    Builder builder_;
    BlockList block_list_;
    Autosaver autosaver_;
    std::uint64_t edits_ = 0;
    EditListener edit_counter_;
};

}  // namespace voxatlas::app
