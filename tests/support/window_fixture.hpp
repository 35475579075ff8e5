#pragma once

#include <optional>
#include <string>

#include "support/command_fixture.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::test {

/// Has an X server and a home folder of its own.
class WindowTest : public CommandTest {
protected:
    void SetUp() override {
        if (!is_installed("Xvfb") || !is_installed("xdotool")) GTEST_SKIP() << "this needs Xvfb and xdotool";
        server_.emplace(
            Words{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x480x24"});
        ASSERT_TRUE(eventually([&] { return server_->output_so_far().ends_with('\n'); }));
        const std::string home = home_.path().string();
        on_display_ = {folder_.path(),
                       {"DISPLAY=:" + std::string(trim(server_->output_so_far())), "HOME=" + home,
                        "XDG_CONFIG_HOME=" + home, "XDG_DATA_HOME=" + home}};
    }

    std::string xdotool(Words arguments) {
        arguments.insert(arguments.begin(), "xdotool");
        return Process(arguments, on_display_).wait().out;
    }

    /// Its id, or "" if none is showing.
    std::string find_window() {
        return std::string(trim(xdotool({"search", "--onlyvisible", "--name", "voxatlas"})));
    }

    TempFolder home_;
    std::optional<Process> server_;
    ProcessOptions on_display_;
};

}  // namespace voxatlas::test
