#include "voxatlas/sprites/asset_manager.hpp"

#include "sprites/sample_library.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/parallel.hpp"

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

}  // namespace
}  // namespace voxatlas::test
