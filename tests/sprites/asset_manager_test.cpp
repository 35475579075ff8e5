#include "voxatlas/sprites/asset_manager.hpp"

#include "sprites/sample_library.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/sprites/sprite_writer.hpp"

namespace voxatlas::test {
namespace {

class Assets : public testing::Test {
protected:
    Assets() {
        folder_.write("npc/broken.lib", "not a library");
        folder_.write("notes.txt", "not one either");
        write_samples(folder_ / "robe.lib", 10);
        write_samples(folder_ / "npc/guard.LIB", 10);
    }

    TempFolder folder_;
};

TEST_F(Assets, AreIndexedByNameDespiteADamagedLibrary) {
    std::size_t last_done = 0;
    AssetManager assets(folder_.path(), {.on_indexed = [&](std::size_t done, std::size_t total) {
                            last_done = done == total ? done : 0;
                        }});
    EXPECT_EQ(last_done, 3);
    EXPECT_THAT(assets.names(), testing::ElementsAre("npc/guard", "robe"));
    EXPECT_THAT(assets.problems(), testing::ElementsAre(testing::HasSubstr("broken.lib")));
    EXPECT_EQ(assets.stats().loaded_bytes, 0);
    EXPECT_EQ(*assets.get("robe", 4).pixels, sample_frame(4).pixels);
    EXPECT_THAT([&] { return assets.get("rboe", 0); }, fails_with("did you mean \"robe\""));
}

TEST_F(Assets, DropWhatWasUsedLongestAgoUnlessItIsPinned) {
    AssetManager assets(folder_.path(), {.budget_bytes = 4 * kSampleBytes});
    static_cast<void>(assets.get("npc/guard", 0));
    assets.pin("npc/guard");
    for (const std::size_t index : {0, 1, 2, 0, 3}) static_cast<void>(assets.get("robe", index));
    EXPECT_TRUE(assets.is_loaded("npc/guard", 0));
    EXPECT_TRUE(assets.is_loaded("robe", 0));
    EXPECT_FALSE(assets.is_loaded("robe", 1));
    EXPECT_EQ(assets.stats().loaded_bytes, 4 * kSampleBytes);
    assets.unload_unpinned();
    EXPECT_EQ(assets.stats().loaded_pictures, 1);
}

TEST_F(Assets, LoadInTheBackground) {
    AssetManager assets(folder_.path());
    assets.prefetch("robe");
    assets.wait();
    EXPECT_EQ(assets.stats().prefetched, 10);
    EXPECT_TRUE(assets.is_loaded("robe", 9));
}

TEST_F(Assets, StayRightAndWithinBudgetAcrossThreads) {
    AssetManager assets(folder_.path(), {.budget_bytes = 3 * kSampleBytes});
    parallel_for(2000, 4, [&](std::size_t job, int /*worker*/) {
        if (job % 50 == 0) assets.prefetch("robe");
        if (job % 70 == 0) assets.unload("robe");
        ASSERT_EQ(*assets.get(assets.names()[job % 2], job * 7 % 10).pixels,
                  sample_frame(job * 7 % 10).pixels);
        ASSERT_LE(assets.stats().loaded_bytes, 3 * kSampleBytes);
    });
    assets.wait();
}

TEST_F(Assets, ReportOneFileAsIndexed) {
    std::vector<std::pair<std::size_t, std::size_t>> heard;
    const AssetManager assets(folder_ / "robe.lib", {.on_indexed = [&](std::size_t done, std::size_t total) {
                                  heard.emplace_back(done, total);
                              }});
    EXPECT_THAT(heard, testing::ElementsAre(testing::Pair(1, 1)));
    EXPECT_THAT([&] { AssetManager(folder_ / "npc/broken.lib").wait(); }, fails_with("broken.lib"));
}

TEST_F(Assets, FindFramesAndAnimationsByName) {
    const SpriteAnimation bow{"bow", {7, 2}, {100, 50}};
    SpriteWriter writer = SpriteWriter::open(folder_ / "robe.lib");
    writer.set_animation(bow);
    writer.commit();
    AssetManager assets(folder_.path());
    EXPECT_EQ(assets.find("robe", "f7"), 7);
    EXPECT_EQ(assets.find_animation("robe", "bow"), bow);
    EXPECT_EQ(assets.find_animation("npc/guard", "bow"), std::nullopt);
    EXPECT_EQ(assets.get("robe", "bow", 0.27).info.name, "f2");
    EXPECT_THAT([&] { return assets.get("robe", "wave", 0); }, fails_with("robe", "wave"));
}

TEST_F(Assets, FollowLibrariesThatChangeComeAndGo) {
    AssetManager assets(folder_.path());
    const std::vector<std::string>& first_names = assets.names();
    const Sprite held = assets.get("robe", 0);
    EXPECT_THAT(assets.refresh(), testing::IsEmpty());

    write_library(folder_ / "robe.lib", {sample_frame(50)});
    write_samples(folder_ / "npc/broken.lib", 2);
    std::filesystem::remove(folder_ / "npc/guard.LIB");
    EXPECT_THAT(assets.refresh(), testing::ElementsAre("npc/broken", "npc/guard", "robe"));
    EXPECT_THAT(assets.names(), testing::ElementsAre("npc/broken", "robe"));
    EXPECT_THAT(first_names, testing::ElementsAre("npc/guard", "robe"));
    EXPECT_EQ(*assets.get("robe", 0).pixels, sample_frame(50).pixels);
    EXPECT_EQ(*held.pixels, sample_frame(0).pixels);

    folder_.write("robe.lib", "half copied");
    EXPECT_THAT(assets.refresh(), testing::IsEmpty());
    EXPECT_THAT(assets.problems().back(), testing::HasSubstr("robe.lib"));
    EXPECT_EQ(*assets.get("robe", 0).pixels, sample_frame(50).pixels);
}

TEST_F(Assets, StayRightAcrossThreadsWhileTheyWatchAFileChange) {
    AssetManager assets(folder_.path(), {.watch_interval = std::chrono::milliseconds(1)});
    for (int round = 20; round < 25; ++round) {
        write_library(folder_ / "robe.lib", {sample_frame(round)});
        ASSERT_TRUE(eventually([&] {
            assets.prefetch("robe", {0});
            const Sprite sprite = assets.get("robe", 0);
            EXPECT_EQ(*sprite.pixels, sample_frame(sprite.info.x).pixels);
            return sprite.info.x == round;
        }));
    }
}

TEST_F(Assets, KeepFewFilesOpenAndNeverMixTwoVersionsOfOne) {
    const auto open_files = [] { return std::distance(std::filesystem::directory_iterator("/dev/fd"), {}); };
    for (int number = 0; number < 60; ++number)
        std::filesystem::copy_file(folder_ / "robe.lib", folder_ / ("z" + std::to_string(number) + ".lib"));
    const auto before = open_files();
    AssetManager assets(folder_.path());
    for (const std::string& name : assets.names())
        EXPECT_EQ(*assets.get(name, 0).pixels, sample_frame(0).pixels);
    EXPECT_LE(open_files(), before + 16);

    write_library(folder_ / "robe.lib", {sample_frame(50), sample_frame(51)});
    EXPECT_EQ(*assets.get("robe", 1).pixels, sample_frame(51).pixels);
    EXPECT_EQ(*assets.get("robe", 0).pixels, sample_frame(50).pixels);
    EXPECT_THAT(assets.refresh(), testing::ElementsAre("robe"));
}

}  // namespace
}  // namespace voxatlas::test
