#include "app/viewer/autosaver.hpp"

#include <gmock/gmock.h>

#if !defined(_WIN32)
#include <sys/resource.h>
#endif

#include <csignal>
#include <cstdlib>
#include <fstream>

#include "app/user_folders.hpp"
#include "app/view_setup.hpp"
#include "app/viewer/world_editor.hpp"
#include "formats/anvil_fixture.hpp"
#include "saves/saved_world_fixture.hpp"
#include "support/command_fixture.hpp"
#include "support/errors.hpp"
#include "support/variable.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

// What a window does with its autosaver.
struct EditedWorld {
    explicit EditedWorld(const app::ViewerOptions& options)
        : input(app::open_input_world(options.world, {.resume = options.save})),
          autosaver(input, options.save) {}

    void place(glm::ivec3 position, std::string_view state) {
        world.set_block(position, world.blocks().intern(state));
    }

    app::InputWorld input;
    World& world = *input.world;
    app::Autosaver autosaver;
};

class AutosaverTest : public CommandTest {
protected:
    static std::filesystem::path only_file_in_data_folder() {
        const std::vector<std::filesystem::path> files(
            std::filesystem::directory_iterator(app::data_folder()), {});
        EXPECT_EQ(files.size(), 1);
        return files.at(0);
    }

    std::filesystem::path save_ = folder_ / "mine.voxatlas";
    app::ViewerOptions bar_{.world = {folder_ / "bar.vox"}, .save = save_};
    ScopedVariable data_folder_{kDataVariable, (folder_ / "data").string()};
};

TEST_F(AutosaverTest, EditsReachTheDiskWhileTheWindowIsOpen) {
    const std::string source = folder_.read("bar.vox");
    EditedWorld edited(bar_);
    edited.place({0, 0, 0}, "air");
    EXPECT_TRUE(eventually([&] { return report_of({"info", "mine.voxatlas"})["voxels"] == 2; }));
    EXPECT_EQ(state_in_file(save_, {2, 0, 0}), "vox:2");
    EXPECT_EQ(folder_.read("bar.vox"), source);
    EXPECT_THAT([&] { const EditedWorld second(bar_); }, fails_with("mine.voxatlas", "another window"));
}

TEST_F(AutosaverTest, ResumesTheEditsAndTheCameraWithoutTheSource) {
    {
        EditedWorld edited(bar_);
        edited.place({5, 0, 0}, "glass");
        edited.autosaver.record_camera(Pose{.position = {1, 2, 3}, .yaw = 45, .pitch = -10});
    }
    std::filesystem::remove(*bar_.world.path);
    for (const app::ViewerOptions& options :
         {bar_, app::ViewerOptions{.world = {save_}}, app::ViewerOptions{.save = save_}}) {
        EditedWorld edited(options);
        EXPECT_EQ(edited.world.blocks()[edited.world.block({5, 0, 0})].state, "glass");
        const Camera camera = app::starting_camera(edited.input, options.world, {});
        EXPECT_EQ(camera.position, glm::dvec3(1, 2, 3));
        EXPECT_EQ(camera.yaw, 45);
    }
}

TEST_F(AutosaverTest, RefusesASaveOfAnotherWorldAndAFileThatIsNoSave) {
    app::ViewerOptions terrain{.world = {.seed = 9}, .save = save_};
    EditedWorld(terrain).place({0, 300, 0}, "glass");
    EXPECT_TRUE(EditedWorld(terrain).input.streams());
    terrain.world.seed = 10;
    EXPECT_THAT([&] { const EditedWorld edited(terrain); }, fails_with("another world than seed 10"));
    EXPECT_THAT([&] { const EditedWorld edited(bar_); }, fails_with("another world than", "bar.vox"));
    bar_.save = bar_.world.path;
    EXPECT_THAT([&] { const EditedWorld edited(bar_); }, fails_with("bar.vox", "no saved world"));
}

TEST_F(AutosaverTest, WithoutASaveTheFirstEditMakesAFileInTheDataFolder) {
    bar_.save.reset();
    EditedWorld(bar_).autosaver.record_camera(Pose{.yaw = 1});
    EXPECT_FALSE(std::filesystem::exists(app::data_folder()));

    EditedWorld edited(bar_);
    edited.place({0, 1, 0}, "glass");
    std::string news;
    ASSERT_TRUE(eventually([&] { return !(news = edited.autosaver.take_news()).empty(); }));
    EXPECT_THAT(news, testing::HasSubstr(only_file_in_data_folder().string()));
    EXPECT_EQ(edited.autosaver.take_news(), "");
    EXPECT_EQ(state_in_file(only_file_in_data_folder(), {0, 1, 0}), "glass");
}

#if !defined(_WIN32)
// While it lives, no file of this process can be written.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit nothing{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &nothing);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
    rlimit before_{};
};

TEST_F(AutosaverTest, KeepsEditsThroughAFullDisk) {
    EditedWorld edited(bar_);
    std::string trouble;
    {
        const FullDisk full;
        edited.place({0, 1, 0}, "glass");
        static_cast<void>(eventually([&] { return !(trouble = edited.autosaver.trouble()).empty(); }));
    }
    EXPECT_THAT(trouble, testing::HasSubstr("mine.voxatlas"));
    ASSERT_TRUE(eventually([&] { return edited.autosaver.trouble().empty(); }));
    EXPECT_EQ(state_in_file(save_, {0, 1, 0}), "glass");
}
#endif

TEST_F(AutosaverTest, FallsBackToTheDataFolderAtExit) {
    EditedWorld({.save = save_}).place({0, 300, 0}, "glass");
    testing::internal::CaptureStderr();
    {
        EditedWorld edited({.world = {save_}});
        std::filesystem::remove(save_);
        edited.place({100, 300, 0}, "dirt");
    }
    const std::string said = testing::internal::GetCapturedStderr();
    const std::filesystem::path rescued = only_file_in_data_folder();
    EXPECT_THAT(said, testing::AllOf(testing::HasSubstr("deleted"), testing::HasSubstr(rescued.string())));
    EXPECT_EQ(state_in_file(rescued, {0, 300, 0}), "glass");
    EXPECT_EQ(state_in_file(rescued, {100, 300, 0}), "dirt");
}

TEST_F(AutosaverTest, NeverMixesItsEditsWithABackupThatIsCopiedOverItsFile) {
    EditedWorld(bar_).place({0, 1, 0}, "dirt");
    const std::string backup = folder_.read("mine.voxatlas");
    EditedWorld(bar_).place({100, 0, 0}, "glass");

    EditedWorld edited(bar_);
    std::ofstream(save_, std::ios::binary) << backup;
    edited.place({200, 0, 0}, "stone");
    edited.autosaver.close();
    EXPECT_TRUE(folder_.read("mine.voxatlas") == backup);
    EXPECT_EQ(state_in_file(only_file_in_data_folder(), {100, 0, 0}), "glass");
    EXPECT_EQ(state_in_file(only_file_in_data_folder(), {200, 0, 0}), "stone");
}

TEST_F(AutosaverTest, ClosingFailsIfEditsAreLost) {
    EditedWorld edited(bar_);
    std::filesystem::remove(save_);
    folder_.write("data", "a file, where the data folder would be");
    edited.place({0, 1, 0}, "glass");
    EXPECT_THAT([&] { edited.autosaver.close(); }, fails_with("the last edits are lost"));
}

TEST_F(AutosaverTest, EditingAPartOfASaveLeavesTheRest) {
    report_of({"convert", "bar.vox", "-o", "mine.voxatlas"});
    EditedWorld({.world = {.path = save_, .bounds = Box{{0, 0, 0}, {1, 1, 1}}}}).place({0, 0, 0}, "air");
    EXPECT_EQ(state_in_file(save_, {0, 0, 0}), "minecraft:air");
    EXPECT_EQ(state_in_file(save_, {2, 0, 0}), "vox:2");
}

TEST_F(AutosaverTest, BoundedCommandsTakeTheSampleOfTerrainAndItsEdits) {
    report_of({"convert", "--seed", "4", "-o", "mine.voxatlas"});
    const auto bounded_box = [&] {
        return app::open_input_world({save_}, {.bounded = true}).source().bounds();
    };
    EXPECT_EQ(bounded_box(), Terrain::sample_box());
    EditedWorld({.world = {save_}}).place({200, 300, 0}, "glass");
    EXPECT_EQ(bounded_box(), (Box{{-128, 0, -128}, {224, 320, 128}}));
    EditedWorld({.world = {save_}}).place({1 << 20, 300, 0}, "glass");
    EXPECT_EQ(bounded_box(), Terrain::sample_box());
}

TEST_F(AutosaverTest, AMinecraftSaveIsReferredToByAWindowAndCopiedByConvert) {
    folder_.write("home/region/r.0.0.mca", RegionWriter().add(recent_chunk(0, 0, 6, {"stone"})).bytes());
    EditedWorld({.world = {folder_ / "home"}, .save = save_}).place({0, 200, 0}, "glass");
    EXPECT_EQ(saved_source_of(open_world(save_)).stored_keys().size(), 1);
    report_of({"convert", "mine.voxatlas", "-o", "whole.voxatlas"});
    std::filesystem::remove_all(folder_ / "home");
    expect_failure({"info", "mine.voxatlas"}, 1, "home, which has gone");
    EXPECT_EQ(report_of({"info", "whole.voxatlas"})["voxels"], 4097);
}

}  // namespace
}  // namespace voxatlas::test
