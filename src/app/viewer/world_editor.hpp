#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/creatures.hpp"
#include "app/viewer/autosaver.hpp"
#include "app/viewer/builder.hpp"
#include "app/viewer/flight.hpp"
#include "app/viewer/layer_peeler.hpp"
#include "app/viewer/panels/building_panels.hpp"
#include "app/viewer/panels/notice.hpp"
#include "app/viewer/walker.hpp"

namespace voxatlas::app {

struct ViewerOptions {
    WorldOptions world;
    ViewOptions view;
    std::optional<std::filesystem::path> save;
};

/// All that the window holds for one open world: the camera and how it moves, the visible layers, the tools
/// that edit, and the autosaver. Opening another world replaces it whole. It needs no window itself.
class WorldEditor {
public:
    /// @throws Error if the --sprites or the --save file cannot be opened.
    WorldEditor(InputWorld input, const ViewerOptions& options);

    // These tell the user, through `notice`, of what they change or cannot do.
    void toggle_walking(Notice& notice);
    void move(const Input& input, Notice& notice);
    /// Nothing is edited past `view_distance`.
    void build(const Input& input, std::optional<double> view_distance, Notice& notice);

    /// Sets the camera's field of view. It is `orbit_fov` from when a build is framed until the user flies,
    /// and then widens.
    void set_fov(double fov, double orbit_fov, double seconds);
    /// Turns, pans and zooms with the free mouse, in a view that is this high.
    void orbit(const Gestures& gestures, double wheel, double view_height);
    /// Frames a build from where the camera looks, or returns to the first view of a world that streams.
    void frame();
    /// Says where a build is framed: in the middle `stage` of a view this high. Until the user moves the
    /// camera, a build stays framed as these change.
    void set_stage(glm::dvec2 stage, double view_height);
    /// @throws Error as find_destination() does.
    void go_to(std::string_view place);
    /// Takes the top layer off. Over a landscape, the first step goes straight to the height of the camera.
    void peel();

    /// The visible block, or water, at a point of the view: from its centre, in heights of the view.
    [[nodiscard]] std::optional<RayHit> inspect(glm::dvec2 from_centre = {0, 0});
    /// What is counted and exported: all of a build, or a square of a world that streams, round the camera.
    [[nodiscard]] Box area() const;
    [[nodiscard]] std::vector<Billboard> creatures(double seconds);
    [[nodiscard]] std::optional<double> seconds_to_next_sprite() const {
        return creatures_.seconds_to_next_frame();
    }

    [[nodiscard]] const InputWorld& input() const { return input_; }
    /// That it was opened with.
    [[nodiscard]] const ViewerOptions& options() const { return options_; }
    /// Of a Minecraft save that is open as it is; otherwise none.
    [[nodiscard]] const std::vector<std::string>& dimensions() const { return dimensions_; }
    [[nodiscard]] World& world() const { return *input_.world; }
    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] bool is_walking() const { return walker_.has_value(); }
    [[nodiscard]] LayerPeeler& layers() { return layers_; }
    [[nodiscard]] Builder& builder() { return builder_; }
    [[nodiscard]] BlockList& block_list() { return block_list_; }
    [[nodiscard]] Autosaver& autosaver() { return autosaver_; }
    [[nodiscard]] std::uint64_t edits() const { return edits_; }

private:
    [[nodiscard]] double depth_of_middle() const;
    [[nodiscard]] double find_pivot();
    void stop_moving();

    InputWorld input_;
    ViewerOptions options_;
    std::vector<std::string> dimensions_;
    Creatures creatures_;
    Camera camera_;
    Camera first_camera_;
    std::optional<double> pivot_distance_;  // Nothing after flying, until the next drag.
    bool stays_framed_;
    bool has_flown_;   // Since the build was framed.
    double widening_;  // From 0 at the orbit's field of view to 1 at the other.
    double orbit_fov_ = Camera().fov;
    glm::dvec2 stage_{0};  // In heights of the view.
    Flight flight_;
    std::optional<Walker> walker_;  // Nothing in flight.
    LayerPeeler layers_;
    Builder builder_;
    BlockList block_list_;
    Autosaver autosaver_;
    std::uint64_t edits_ = 0;
    EditListener edit_counter_;
};

}  // namespace voxatlas::app
