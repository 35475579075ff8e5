#include "app/viewer/world_editor.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

#include "app/view_setup.hpp"
#include "app/viewer/go_to.hpp"
#include "voxatlas/formats/save_dimensions.hpp"
#include "voxatlas/mesh/solids.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/scene/orbit.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::app {
namespace {

// In blocks.
constexpr double kInspectionReach = 1024;
constexpr double kFlyingReach = 128;
constexpr double kWalkingReach = 6;
constexpr double kUsualPivotDistance = 40;

// In blocks a second. A build of any size takes a few seconds to cross.
double cruising_speed(const InputWorld& input) {
    constexpr double kOverLandscape = 24;
    constexpr double kSecondsToCross = 6;
    if (input.streams()) return kOverLandscape;
    const double diagonal = glm::length(glm::dvec3(input.source().bounds()->size()));
    return std::clamp(diagonal / kSecondsToCross, 6.0, 60.0);
}

// A save's bounds allow for any height, so it gets the game's.
LayerRange layers_of(const InputWorld& input) {
    constexpr LayerRange kOverworld{-64, 319};
    if (!input.streams()) return LayerRange::of(input.world->bounds().value());
    const bool is_deep = input.source().bounds() && input.source().environment() == Environment::overworld;
    return is_deep ? kOverworld : LayerRange::of(Terrain::whole_box());
}

std::vector<std::string> dimensions_of(const InputWorld& input) {
    const std::filesystem::path& save = input.save_facts.underlay.minecraft_save;
    return input.saved || save.empty() ? std::vector<std::string>() : dimensions_of_save(save);
}

}  // namespace

WorldEditor::WorldEditor(InputWorld input, const ViewerOptions& options)
    : input_(std::move(input)),
      options_(options),
      dimensions_(dimensions_of(input_)),
      creatures_(input_, options.view),
      camera_(starting_camera(input_, options.world, options.view)),
      first_camera_(camera_),
      stays_framed_(!input_.streams() && !input_.source().first_view() && !input_.save_facts.camera &&
                    !options.view.pose && !options.view.from && !options.view.orbit &&
                    !options.view.ortho_height),
      has_flown_(!stays_framed_),
      widening_(has_flown_ ? 1 : 0),
      flight_(cruising_speed(input_)),
      layers_(layers_of(input_), options.view.layers),
      builder_(world().blocks()),
      block_list_(world().blocks().registry(), input_.file.palette.has_value()),
      autosaver_(input_, options.save, options.world.threads),
      edit_counter_(world(), [this](const BlockEdit& /*edit*/) { ++edits_; }) {}

void WorldEditor::toggle_walking(Notice& notice) {
    if (walker_) {
        walker_.reset();
    } else {
        layers_.show_all();  // Hidden blocks would still be in the way.
        walker_.emplace(camera_.position);
        camera_.ortho_height.reset();
        flight_ = Flight(cruising_speed(input_));
    }
    notice.show(walker_ ? "Walking" : "Flying", 1.5);
}

void WorldEditor::move(const Input& input, Notice& notice) {
    if (walker_ || input.look != glm::dvec2(0) || movement_direction(camera_, input) != glm::dvec3(0)) {
        stays_framed_ = false;
        has_flown_ = true;
        pivot_distance_.reset();
    }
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
        .body = walker_ ? std::optional(walker_->body()) : std::nullopt,
        .layers = layers_.shown()};
    try {
        builder_.handle(input, context);
    } catch (const Error& error) {
        notice.show_error(error);
    }
    layers_.set_extent(layers_of(input_));
}

void WorldEditor::set_fov(double fov, double orbit_fov, double seconds) {
    constexpr double kWideningSeconds = 0.4;
    if (has_flown_) widening_ = std::min(widening_ + seconds / kWideningSeconds, 1.0);
    orbit_fov_ = orbit_fov;
    camera_.fov = std::lerp(orbit_fov, fov, glm::smoothstep(0.0, 1.0, widening_));
}

void WorldEditor::orbit(const Gestures& gestures, double wheel, double view_height) {
    if (gestures.left_drag == glm::dvec2(0) && gestures.other_drag == glm::dvec2(0) && wheel == 0) return;
    stays_framed_ = false;
    if (walker_) return look_around(camera_, gestures.left_drag);
    if (!pivot_distance_) pivot_distance_ = find_pivot();
    orbit_round(camera_, *pivot_distance_, gestures.left_drag / view_height);
    pan_across(camera_, *pivot_distance_, gestures.other_drag / view_height);
    pivot_distance_ = zoom_toward(camera_, *pivot_distance_, wheel);
}

// How far ahead the middle of a build is.
double WorldEditor::depth_of_middle() const {
    const Box box = world().bounds().value();
    return glm::dot((glm::dvec3(box.min) + glm::dvec3(box.max)) / 2.0 - camera_.position, camera_.forward());
}

double WorldEditor::find_pivot() {
    if (const std::optional<RayHit> hit = inspect()) return glm::distance(camera_.position, hit->point);
    return input_.streams() ? kUsualPivotDistance : std::max(depth_of_middle(), kWalkingReach);
}

void WorldEditor::stop_moving() {
    walker_.reset();
    flight_ = Flight(cruising_speed(input_));
    pivot_distance_.reset();
}

void WorldEditor::frame() {
    stop_moving();
    if (input_.streams()) {
        camera_ = posed(camera_, pose_of(first_camera_));
        return;
    }
    has_flown_ = false;
    widening_ = 0;
    camera_.fov = orbit_fov_;
    // A narrower camera sees just the stage.
    Camera narrow = camera_;
    narrow.fov = 2 * glm::degrees(std::atan(stage_.y * std::tan(glm::radians(camera_.fov / 2))));
    camera_ =
        posed(camera_, pose_of(orbit_view(world(), camera_.yaw, camera_.pitch, stage_.x / stage_.y, narrow)));
    pivot_distance_ = std::max(depth_of_middle(), 1.0);
    stays_framed_ = true;
}

void WorldEditor::set_stage(glm::dvec2 stage, double view_height) {
    const glm::dvec2 shares = glm::max(stage / std::max(view_height, 1.0), 0.1);
    if (std::exchange(stage_, shares) != shares && stays_framed_) frame();
}

void WorldEditor::go_to(std::string_view place) {
    constexpr double kPitchOverGround = -40;
    const Destination destination = find_destination(world(), place, camera_.position.y);
    stop_moving();
    stays_framed_ = false;
    camera_.position = destination.point;
    if (!destination.is_on_ground) return;
    camera_.pitch = kPitchOverGround;
    camera_.position -= camera_.forward() * kUsualPivotDistance;
    pivot_distance_ = kUsualPivotDistance;
}

void WorldEditor::peel() {
    const bool is_first = input_.streams() && layers_.shown().is_all();
    layers_.set_top(std::min(layers_.top() - 1, is_first ? cell_at(camera_.position).y : layers_.top()));
}

std::optional<RayHit> WorldEditor::inspect(glm::dvec2 from_centre) {
    const PointerRay ray = ray_through(camera_, from_centre);
    return cast_ray(world(), ray.from, ray.direction, kInspectionReach + pivot_distance_.value_or(0),
                    aimable_parts_of(world(), Liquids::hit), layers_.shown());
}

Box WorldEditor::area() const {
    constexpr int kColumnsEachWay = 4;
    if (!input_.streams()) return world().bounds().value();
    const ColumnKey middle = column_of(cell_at(camera_.position) + kChunkSide / 2);
    const Box square = enclosure(box_of(middle - kColumnsEachWay), box_of(middle + kColumnsEachWay - 1));
    return intersection(square, world().bounds().value_or(kWholeWorld));
}

std::vector<Billboard> WorldEditor::creatures(double seconds) {
    std::vector<Billboard> all = creatures_.around(world(), camera_.position, seconds);
    std::erase_if(all, [shown = layers_.shown()](const Billboard& creature) {
        return !shown.contains(cell_at(creature.position).y);
    });
    return all;
}

}  // namespace voxatlas::app
