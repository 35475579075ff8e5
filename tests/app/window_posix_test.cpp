// The real window, on an X server of the test's own.

#include <chrono>
#include <cmath>
#include <csignal>
#include <optional>
#include <string>
#include <thread>

#include "support/house.hpp"
#include "support/images.hpp"
#include "support/window_fixture.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

class Window : public WindowTest {
protected:
    void open(Words arguments, const std::string& size = "320x180") {
        arguments.insert(arguments.end(), {"--size", size, "--stats", "stats.json"});
        viewer_.emplace(voxatlas_command(arguments), on_display_);
        ASSERT_TRUE(eventually([&] {
            window_id_ = find_window();
            return !window_id_.empty();
        }));
        // With no window manager, keys go to the window under the pointer.
        xdotool({"mousemove", "--window", window_id_, "300", "20"});
    }

    /// Once it returns, the viewer has also handled every earlier key.
    Image screenshot() {
        xdotool({"key", "F2"});
        std::string name;
        EXPECT_TRUE(eventually([&] { return (name = folder_.names().back()).starts_with("voxatlas-"); }));
        Image picture = read_image(folder_ / name);
        std::filesystem::remove(folder_ / name);
        return picture;
    }

    /// Each step gets a frame of its own.
    void click_at(int x, int y) {
        xdotool({"mousemove", "--window", window_id_, std::to_string(x), std::to_string(y)});
        screenshot();
        xdotool({"click", "1"});
        screenshot();
        screenshot();
    }

    nlohmann::json stats_after(const Outcome& outcome) {
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return nlohmann::json::parse(folder_.read("stats.json"));
    }

    std::optional<Process> viewer_;
    std::string window_id_;
};

TEST_F(Window, FliesOverTerrainAndWritesItsStatsOnSigterm) {
    ASSERT_NO_FATAL_FAILURE(open({"--distance", "64", "--camera", "0,200,0,90,-60"}));
    xdotool({"keydown", "w"});
    screenshot();
    xdotool({"keyup", "w"});
    screenshot();
    const nlohmann::json stats = stats_after(viewer_->stop(SIGTERM));
    EXPECT_GT(stats.at("frames"), 1);
    EXPECT_GT(stats.at("camera").at(0), 0);
    EXPECT_EQ(stats.at("camera").at(1), 200);
    EXPECT_EQ(stats.at("atlas_uploads"), 1);
    EXPECT_EQ(stats.at("edits"), 0);
}

TEST_F(Window, AnswersItsKeysAndFollowsItsSize) {
    ASSERT_NO_FATAL_FAILURE(open({"bar.vox", "--unlit", "--background", "000000"}));
    Image plain;
    ASSERT_TRUE(eventually([&] { return count_colours(plain = screenshot()) > 1; }));
    xdotool({"key", "t"});
    const Image textured = screenshot();
    EXPECT_GT(count_colours(textured), count_colours(plain));
    xdotool({"key", "F4"});
    EXPECT_NE(screenshot(), textured);
    xdotool({"key", "F4", "F1", "F3"});
    EXPECT_EQ(screenshot(), textured) << "panels stay out of screenshots";

    xdotool({"windowsize", window_id_, "500", "300"});
    EXPECT_TRUE(eventually([&] { return screenshot().pixels.size() == 500 * 300; }));

    xdotool({"key", "ctrl+q"});
    const nlohmann::json stats = stats_after(viewer_->wait());
    EXPECT_EQ(stats.at("atlas_uploads"), 2);
    EXPECT_EQ(stats.at("chunks_meshed"), 1);
    EXPECT_EQ(stats.at("chunks_remeshed"), 0);
}

TEST_F(Window, ComesBackFromHidingWithoutAJump) {
    ASSERT_NO_FATAL_FAILURE(open({"bar.vox", "--camera", "1.5,0.5,4,0,0"}));
    screenshot();
    // Sent while it is hidden, so that the key lasts for one frame however slow the machine is.
    xdotool({"windowunmap", "--sync", window_id_, "key", "--window", window_id_, "s"});
    std::this_thread::sleep_for(std::chrono::seconds(1));
    xdotool({"windowmap", "--sync", window_id_});
    screenshot();
    const double z = stats_after(viewer_->stop(SIGTERM)).at("camera").at(2);
    EXPECT_GT(z, 4);
    EXPECT_LT(z, 6) << "the key counted as held during the wait";
}

TEST_F(Window, BuildsOnlyOnceItHasTheMouse) {
    ASSERT_NO_FATAL_FAILURE(
        open({"bar.vox", "--unlit", "--background", "000000", "--camera", "1.5,0.5,4,0,0"}));
    Image whole;
    ASSERT_TRUE(eventually([&] { return count_colours(whole = screenshot()) > 1; }));
    xdotool({"click", "1"});
    EXPECT_EQ(screenshot(), whole);
    xdotool({"click", "1"});
    EXPECT_NE(screenshot(), whole);
    xdotool({"key", "ctrl+z"});
    EXPECT_EQ(screenshot(), whole);
    EXPECT_EQ(stats_after(viewer_->stop(SIGTERM)).at("edits"), 2);
}

TEST_F(Window, ADragOrbitsAndDoesNotCaptureTheMouse) {
    ASSERT_NO_FATAL_FAILURE(
        open({"bar.vox", "--camera", "1.5,0.5,4,0,0", "--unlit", "--background", "000000"}));
    ASSERT_TRUE(eventually([&] { return count_colours(screenshot()) > 1; }));
    xdotool({"mousedown", "1", "mousemove_relative", "--", "-30", "0", "mouseup", "1"});
    screenshot();
    xdotool({"click", "1"});
    screenshot();
    const nlohmann::json stats = stats_after(viewer_->stop(SIGTERM));
    const nlohmann::json& camera = stats.at("camera");
    EXPECT_GT(camera.at(0), 2.5);
    EXPECT_NEAR(std::hypot(camera.at(0).get<double>() - 1.5, camera.at(2).get<double>() - 1), 3, 1e-6);
    EXPECT_EQ(stats.at("edits"), 0);
}

TEST_F(Window, PeelsWithTheKeysAndTheSliderAndEditsNothing) {
    save_world(folder_ / "house.schem", {.source = furnished_house()});
    ASSERT_NO_FATAL_FAILURE(open({"house.schem", "--unlit", "--background", "000000"}, "640x480"));
    Image whole;
    ASSERT_TRUE(eventually([&] { return count_colours(whole = screenshot()) > 1; }));
    xdotool({"key", "Next"});
    EXPECT_TRUE(eventually([&] { return screenshot() != whole; }));
    xdotool({"key", "Prior"});
    EXPECT_TRUE(eventually([&] { return screenshot() == whole; }));
    click_at(40, 300);
    EXPECT_TRUE(eventually([&] { return share_of_unlike_pixels(screenshot(), whole, 0) > 0.05; }));
    EXPECT_EQ(stats_after(viewer_->stop(SIGTERM)).at("edits"), 0);
}

TEST_F(Window, KeepsItsWorldWhenAnotherCannotBeOpened) {
    save_world(folder_ / "house.schem", {.source = furnished_house()});
    folder_.write("cut.vox", folder_.read("bar.vox").substr(0, 30));
    ASSERT_NO_FATAL_FAILURE(open({"bar.vox", "--unlit", "--background", "000000"}, "640x480"));
    const auto open_file = [&](const std::string& path) {
        xdotool({"key", "ctrl+o", "sleep", "1", "type", path});
        xdotool({"sleep", "0.3", "key", "Return", "sleep", "0.7", "key", "Escape", "sleep", "0.5"});
    };
    Image first;
    ASSERT_TRUE(eventually([&] { return count_colours(first = screenshot()) > 1; }));
    open_file("cut.vox");
    EXPECT_EQ(screenshot(), first);
    // A slow machine may miss what is typed before the dialog shows.
    EXPECT_TRUE(eventually([&] {
        open_file("house.schem");
        return xdotool({"getwindowname", window_id_}) == "voxatlas: house.schem\n";
    }));
    const auto recent = nlohmann::json::parse(home_.read("voxatlas/recent.json"));
    EXPECT_THAT(recent,
                testing::ElementsAre((folder_ / "house.schem").string(), (folder_ / "bar.vox").string()));
}

TEST_F(Window, SavesItsEditsWhenItsTerminalCloses) {
    std::signal(SIGHUP, SIG_DFL);  // The tests may run under nohup.
    ASSERT_NO_FATAL_FAILURE(open({"bar.vox", "--save", "mine.voxatlas", "--camera", "1.5,0.5,4,0,0",
                                  "--unlit", "--background", "000000"}));
    ASSERT_TRUE(eventually([&] { return count_colours(screenshot()) > 1; }));
    xdotool({"click", "1"});
    screenshot();
    xdotool({"click", "1"});
    screenshot();
    EXPECT_EQ(stats_after(viewer_->stop(SIGHUP)).at("edits"), 1);
    EXPECT_EQ(report_of({"info", "mine.voxatlas"}).at("voxels"), 2);
}

}  // namespace
}  // namespace voxatlas::test
