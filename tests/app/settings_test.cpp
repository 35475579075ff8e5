#include "app/viewer/settings.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/temp_folder.hpp"
#include "support/variable.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::test {
namespace {

class Preferences : public testing::Test {
protected:
    void store(std::string_view text) {
        make_folder(folder_ / "voxatlas");
        folder_.write(kFile, text);
    }
    app::Preferences open(const app::ViewOptions& options = {}) {
        return {options, [this](const std::string& warning) { warnings_.push_back(warning); }};
    }

    static constexpr const char* kFile = "voxatlas/settings.json";
    TempFolder folder_;
    ScopedVariable config_folder_{kConfigVariable, folder_.path().string()};
    std::vector<std::string> warnings_;
};

TEST_F(Preferences, WriteNothingUntilTheUserChooses) {
    app::Preferences preferences = open();
    preferences.write_changes();
    EXPECT_TRUE(folder_.names().empty());
    preferences.settings().invert_mouse = true;
    preferences.remember(app::kInvertMouseKey);
    preferences.write_changes();
    EXPECT_TRUE(open().settings().invert_mouse);
    EXPECT_TRUE(warnings_.empty());
}

TEST_F(Preferences, RememberBasesByTheirWholePaths) {
    const std::vector<std::filesystem::path> bases{"mod.jar", "game"};
    app::Preferences preferences = open();
    preferences.remember_bases(bases);
    preferences.write_changes();
    EXPECT_THAT(open().settings().bases,
                testing::ElementsAre(std::filesystem::absolute("mod.jar").string(), "game"));
    EXPECT_TRUE(open().remembers(bases));
    store(R"({"base": "game"})");
    EXPECT_THAT(open().settings().bases, testing::ElementsAre("game"));
    store(R"({"base": [1], "fov": 50})");
    EXPECT_EQ(open().settings().fov, 50);
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("base must be a list of paths")));
}

TEST_F(Preferences, GiveWayToFlagsWithoutKeepingThem) {
    store("\xEF\xBB\xBF{\r\n\"fov\": 90, \"distance\": 500\r\n}\r\n");
    app::Preferences preferences = open({.fov = 70});
    EXPECT_EQ(preferences.settings().fov, 70);
    EXPECT_EQ(preferences.settings().distance, 500);
    preferences.settings().msaa = 4;
    preferences.remember(app::kMsaaKey);
    preferences.write_changes();
    EXPECT_EQ(nlohmann::json::parse(folder_.read(kFile)),
              nlohmann::json({{"fov", 90}, {"distance", 500}, {"msaa", 4}}));
}

TEST_F(Preferences, TakeAnyDistanceThatTheFlagTakes) {
    store(nlohmann::json({{"distance", limits::kViewDistance}}).dump());
    EXPECT_EQ(open().settings().distance, limits::kViewDistance);
    store(nlohmann::json({{"distance", limits::kViewDistance + 1}}).dump());
    EXPECT_EQ(open().settings().distance, 256);
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("distance must be from 32 to 16384")));
}

TEST_F(Preferences, WarnOnceOfADamagedFile) {
    for (const char* text : {"{\"fov\": ", "[]", R"({"fov": 1e999})", R"({"fov": 500, "time_runs": 3})"}) {
        store(text);
        warnings_.clear();
        EXPECT_EQ(open().settings().fov, 70);
        EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("settings.json: "))) << text;
    }
    store(R"({"fov": "wide", "mouse_speed": 2})");
    EXPECT_EQ(open().settings().mouse_speed, 2);
    EXPECT_THAT(warnings_.back(), testing::HasSubstr("fov must be a number"));
    store("{\n\"fov\": 90,\n}");
    open();
    EXPECT_THAT(warnings_.back(), testing::HasSubstr("line 3"));
}

}  // namespace
}  // namespace voxatlas::test
