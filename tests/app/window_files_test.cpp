// What the window does with files, with no window.

#include <gmock/gmock.h>

#include <exception>
#include <filesystem>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "app/viewer/folder_listing.hpp"
#include "app/viewer/jobs.hpp"
#include "app/viewer/recent_files.hpp"
#include "app/viewer/world_export.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/world/snapshot.hpp"

namespace voxatlas::test {
namespace {

class Jobs : public testing::Test {
protected:
    bool finish_all() {
        return eventually([&] {
            jobs_.finish_ready([&](const std::exception& error) { errors_.emplace_back(error.what()); });
            return jobs_.empty();
        });
    }

    static app::Jobs::Finish work_for_ever(app::JobProgress& progress) {
        const Progress step = progress.step(0.5F, 1);
        while (true) {
            step(1, 2);
            std::this_thread::yield();
        }
    }

    Words errors_;
    app::Jobs jobs_;
};

TEST_F(Jobs, WorkOnAnotherThreadAndFinishOnThisOne) {
    std::vector<std::thread::id> threads;
    jobs_.start("Good", [&](app::JobProgress& /*progress*/) -> app::Jobs::Finish {
        return [&, worker = std::this_thread::get_id()] { threads = {worker, std::this_thread::get_id()}; };
    });
    jobs_.start("Bad", [](app::JobProgress& /*progress*/) -> app::Jobs::Finish { throw Error("no luck"); });
    ASSERT_TRUE(finish_all());
    EXPECT_THAT(threads,
                testing::ElementsAre(testing::Ne(std::this_thread::get_id()), std::this_thread::get_id()));
    EXPECT_THAT(errors_, testing::ElementsAre("no luck"));
}

TEST_F(Jobs, ShowTheirProgressAndEndQuietlyWhenCancelled) {
    const app::Jobs::Id id = jobs_.start("Endless", work_for_ever);
    ASSERT_TRUE(eventually([&] { return jobs_.newest()->second.share == 0.75F; }));
    jobs_.cancel(id);
    EXPECT_FALSE(jobs_.newest());
    ASSERT_TRUE(finish_all());
    EXPECT_TRUE(errors_.empty());
    jobs_.start("Ended by the destructor", work_for_ever);
}

class WindowExport : public testing::Test {
protected:
    WindowExport() {
        world_->set_block({0, 1, 0}, world_->blocks().intern("minecraft:glass"));
        export_.file.source = snapshot_of(world_);
    }

    TempFolder folder_;
    std::shared_ptr<World> world_ =
        std::make_shared<World>(build_of({{{{0, 0, 0}, {3, 1, 1}}, "minecraft:stone"}}));
    app::WorldExport export_{.theme = std::make_shared<const Theme>(builtin_theme())};
    app::JobProgress progress_{""};
};

TEST_F(WindowExport, WritesTheEdits) {
    EXPECT_THAT(export_.convert(folder_ / "a.schem", progress_), testing::EndsWith("a.schem"));
    EXPECT_EQ(list_blocks(*open_world(folder_ / "a.schem").source).at({0, 1, 0}), "minecraft:glass");
    EXPECT_THAT(export_.write_model(folder_ / "a.obj", progress_), testing::EndsWith("a.obj"));
    EXPECT_THAT(folder_.read("a.obj"), testing::HasSubstr("usemtl cutout"));
}

TEST_F(WindowExport, WritesNothingWhenCancelled) {
    progress_.cancel();
    export_.options.threads = 1;
    for (const std::string_view extension : kWritableExtensions) {
        EXPECT_THROW(static_cast<void>(export_.convert(folder_ / ("a" + std::string(extension)), progress_)),
                     app::JobProgress::Cancelled)
            << extension;
    }
    EXPECT_THROW(static_cast<void>(export_.write_model(folder_ / "a.glb", progress_)),
                 app::JobProgress::Cancelled);
    EXPECT_THAT(folder_.names(), testing::IsEmpty());
}

TEST_F(WindowExport, ReplacesNeitherAnOpenFileNorAStrangersSideFile) {
    folder_.write("open.schem", "mine");
    folder_.write("a.mtl", "mine");
    export_.guard.add_input(folder_ / "open.schem");
    EXPECT_THAT([&] { return export_.convert(folder_ / "open.schem", progress_); }, fails_with("overwrite"));
    EXPECT_THAT([&] { return export_.write_model(folder_ / "a.obj", progress_); }, fails_with("a.mtl"));
    EXPECT_EQ(folder_.read("open.schem") + folder_.read("a.mtl"), "minemine");
}

TEST(RecentFiles, AreSharedBetweenWindowsNewestFirst) {
    const TempFolder folder;
    folder.write("recent.json", "[1, {");
    app::RecentFiles one(folder / "recent.json");
    app::RecentFiles other(folder / "recent.json");
    EXPECT_TRUE(one.paths().empty());
    one.add("/a.vox");
    other.add("/saves/Home/level.dat");
    one.add("/saves/../a.vox");
    EXPECT_EQ(one.paths(), (std::vector<std::filesystem::path>{std::filesystem::absolute("/a.vox"),
                                                               std::filesystem::absolute("/saves/Home")}));
    for (int number = 0; number < 20; ++number) one.add(std::to_string(number));
    EXPECT_EQ(app::RecentFiles(folder / "recent.json").paths().size(), app::RecentFiles::kMost);
    one.clear();
    EXPECT_TRUE(app::RecentFiles(folder / "recent.json").paths().empty());
}

TEST(FolderListing, PutsFoldersFirstAndKnowsASave) {
    const TempFolder folder;
    for (const char* name : {"b10.VOX", "b2.vox", ".hidden.vox", "notes.txt", "zoo/a", "world/level.dat"})
        folder.write(name, "x");
    const std::vector<app::FolderEntry> entries = app::list_folder(folder.path(), Words{".vox"});
    Words names;
    for (const app::FolderEntry& entry : entries) names.push_back(entry.name);
    ASSERT_THAT(names, testing::ElementsAre("world", "zoo", "b2.vox", "b10.VOX"));
    EXPECT_EQ(entries[0].kind, app::FolderEntry::Kind::save);
    EXPECT_EQ(app::list_folder(folder.path(), {}).size(), 6);
    EXPECT_THAT([&] { return app::list_folder(folder / "gone", {}); }, fails_with("gone: "));
}

}  // namespace
}  // namespace voxatlas::test
