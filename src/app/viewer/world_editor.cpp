#include "app/viewer/world_editor.hpp"

#include <algorithm>
#include <utility>

#include "app/view_setup.hpp"
#include "app/viewer/solids.hpp"
#include "voxatlas/scene/first_view.hpp"

namespace voxatlas::app {
namespace {

// In blocks.
constexpr double kInspectionReach = 1024;
constexpr double kFlyingReach = 128;
constexpr double kWalkingReach = 6;

// In blocks a second. A build of any size takes a few seconds to cross.
double cruising_speed(const InputWorld& input) {
    constexpr double kOverLandscape = 24;
    constexpr double kSecondsToCross = 6;
    if (input.streams()) return kOverLandscape;
    const double diagonal = glm::length(glm::dvec3(input.source().bounds()->size()));
    return std::clamp(diagonal / kSecondsToCross, 6.0, 60.0);
}

}  // namespace

WorldEditor::WorldEditor(InputWorld input, const ViewerOptions& options)
    : input_(std::move(input)),
      creatures_(input_, options.view),
      camera_(starting_camera(input_, options.world, options.view)),
      flight_(cruising_speed(input_)),
      builder_(world().blocks()),
      block_list_(world().blocks().registry(), input_.file.palette.has_value()),
      autosaver_(input_, options.save, options.world.threads),
      edit_counter_(world(), [this](const BlockEdit& /*edit*/) { ++edits_; }) {}

void WorldEditor::toggle_walking(Notice& notice) {
    if (walker_) {
        walker_.reset();
    } else {
        walker_.emplace(camera_.position);
        camera_.ortho_height.reset();
        flight_ = Flight(cruising_speed(input_));
    }
    notice.show(walker_ ? "Walking" : "Flying", 1.5);
}

void WorldEditor::move(const Input& input, Notice& notice) {
    if (walker_) {
        // Nothing else would load again the columns of a large build that the cache has dropped.
        if (!input_.streams()) static_cast<void>(world().surroundings(column_of(cell_at(camera_.position))));
        if (!walker_->steer(camera_, world(), input)) {
            walker_.reset();
            notice.show("You fell off the world, and are flying again.");
        }
    } else {
        flight_.steer(camera_, input);
    }
    autosaver_.record_camera(pose_of(camera_));
}

void WorldEditor::build(const Input& input, std::optional<double> view_distance, Notice& notice) {
    const BuildContext context{
        .world = world(),
        .camera = camera_,
        .reach = walker_ ? kWalkingReach : std::min(kFlyingReach, view_distance.value_or(kFlyingReach)),
        .body = walker_ ? std::optional(walker_->body()) : std::nullopt};
    try {
        builder_.handle(input, context);
    } catch (const Error& error) {
        notice.show_error(error);
    }
}

std::optional<RayHit> WorldEditor::inspect() {
    return cast_ray(world(), camera_.position, camera_.forward(), kInspectionReach,
                    aimable_parts_of(world(), Liquids::hit));
}

std::vector<Billboard> WorldEditor::creatures(double seconds) {
    return creatures_.around(world(), camera_.position, seconds);
}

}  // namespace voxatlas::app
