// Orbiting, peeling and going to a place, with no window.

#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "app/viewer/go_to.hpp"
#include "app/viewer/layer_peeler.hpp"
#include "app/viewer/pointer.hpp"
#include "support/errors.hpp"
#include "support/sources.hpp"
#include "support/vectors.hpp"
#include "voxatlas/scene/orbit.hpp"

namespace voxatlas::test {
namespace {

constexpr Camera kOrbitStart{.position = {10, 20, 30}, .yaw = 40, .pitch = -25};

double miss_of(const PointerRay& ray, glm::dvec3 point) {
    return glm::length(glm::cross(glm::normalize(ray.direction), point - ray.from));
}

TEST(Orbit, TurningAndZoomingKeepThePivotAhead) {
    Camera camera = kOrbitStart;
    const glm::dvec3 pivot = camera.position + camera.forward() * 50.0;
    orbit_round(camera, 50, {0.3, 2});
    EXPECT_EQ(camera.pitch, -90);
    const double distance = zoom_toward(camera, 50, 3);
    EXPECT_LT(distance, 40);
    EXPECT_LT(glm::distance(camera.position + camera.forward() * distance, pivot), 1e-9);
}

TEST(Orbit, ZoomingGoesOnPastThePivot) {
    Camera camera = kOrbitStart;
    double distance = 10;
    for (int notch = 0; notch < 40; ++notch) distance = zoom_toward(camera, distance, 1);
    EXPECT_GT(glm::distance(camera.position, kOrbitStart.position), 10);
}

TEST(Orbit, PanningKeepsThePivotUnderThePointer) {
    for (const bool orthographic : {false, true}) {
        Camera camera = kOrbitStart;
        if (orthographic) camera.ortho_height = 30;
        const glm::dvec3 pivot = camera.position + camera.forward() * 50.0;
        pan_across(camera, 50, {0.2, -0.1});
        EXPECT_LT(miss_of(ray_through(camera, {0.2, -0.1}), pivot), 1e-9);
        EXPECT_GT(miss_of(ray_through(camera, {0, 0}), pivot), 1);
    }
}

TEST(Pointer, TellsAClickFromADrag) {
    app::Pointer pointer;
    pointer.move_to({100, 100});
    pointer.press(true);
    pointer.move_to({102, 101});
    EXPECT_EQ(pointer.take(false).left_drag, glm::dvec2(0));
    pointer.release(true);
    EXPECT_TRUE(pointer.take(false).clicked);

    pointer.press(false);
    pointer.move_to({122, 101});
    pointer.release(false);
    const app::Gestures drag = pointer.take(false);
    EXPECT_FALSE(drag.clicked);
    EXPECT_EQ(drag.other_drag, glm::dvec2(20, 0));
}

TEST(Pointer, LeavesToAPanelWhatStartsOnIt) {
    app::Pointer pointer;
    pointer.move_to({100, 100});
    pointer.press(true);
    EXPECT_FALSE(pointer.take(true).hover);
    pointer.move_to({300, 100});
    pointer.release(true);
    const app::Gestures gestures = pointer.take(false);
    EXPECT_FALSE(gestures.clicked);
    EXPECT_EQ(gestures.left_drag, glm::dvec2(0));
}

TEST(LayerPeeler, StopsAtEitherEndAndLeavesAnUnpeeledEndOpen) {
    app::LayerPeeler peeler({0, 9}, {});
    peeler.move_top(1);
    EXPECT_TRUE(peeler.shown().is_all());
    peeler.move_top(-1);
    EXPECT_EQ(peeler.shown(), (LayerRange{.high = 8}));
    peeler.set_bottom(5);
    peeler.move_top(-5);
    EXPECT_EQ(peeler.shown(), (LayerRange{3, 3}));
    peeler.move_top(-99);
    EXPECT_EQ(peeler.shown(), (LayerRange{.high = 0}));
    peeler.move_top(9);
    EXPECT_TRUE(peeler.shown().is_all());
}

TEST(LayerPeeler, StepsThroughSingleLayers) {
    app::LayerPeeler peeler({0, 9}, {4, 4});
    peeler.move_top(1);
    EXPECT_EQ(peeler.shown(), (LayerRange{5, 5}));
    peeler.toggle_alone();
    EXPECT_EQ(peeler.shown(), (LayerRange{.high = 5}));
}

TEST(GoTo, FindsTheGroundOrSaysWhatIsWrong) {
    World world(build_of({{{{0, 0, 0}, {8, 40, 8}}, "stone"}}));
    EXPECT_EQ(app::find_destination(world, " 3, 4.5", 0).point, glm::dvec3(3, 40, 4.5));
    EXPECT_EQ(app::find_destination(world, "-100 / 64 / 7", 0).point, glm::dvec3(-100, 64, 7));
    EXPECT_THAT([&] { return app::find_destination(world, "50 50", 0); }, fails_with("no blocks at x 50"));
    for (const char* text : {"", "7", "1 2 3 4", "1 two 3", "nan 0", "1e30 0"})
        EXPECT_THAT([&] { return app::find_destination(world, text, 0); }, fails_with("is no place")) << text;
}

}  // namespace
}  // namespace voxatlas::test
