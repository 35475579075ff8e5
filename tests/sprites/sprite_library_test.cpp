#include "voxatlas/sprites/sprite_library.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "sprites/sample_library.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

TEST(TrimFrame, KeepsAlphaOneAndRestoresTheFrame) {
    Image whole(9, 7);
    whole.at(2, 5) = {9, 9, 9, 1};
    whole.at(6, 1) = kWhite;
    const Frame frame = trim_frame(whole, "a");
    EXPECT_EQ(frame.info, (FrameInfo{"a", 2, 1, 5, 5, 9, 7}));
    EXPECT_EQ(restore_frame(frame, {0, 0, 9, 7}), whole);
    EXPECT_EQ(restore_frame(frame, {5, 0, 3, 2}), crop(whole, {5, 0, 3, 2}));
    EXPECT_EQ(trim_frame(Image(3, 3, {9, 9, 9, 0})).info, (FrameInfo{"", 0, 0, 0, 0, 3, 3}));
}

TEST(SpriteLibrary, FollowsAnySequenceOfCalls) {
    constexpr std::size_t kCount = 12, kDistinct = 5;
    const TempFolder folder;
    SpriteLibrary library(write_samples(folder / "a.lib", kCount, kDistinct));
    std::set<std::size_t> expected;
    std::mt19937 random(1);
    for (int step = 0; step < 200; ++step) {
        FrameIndices some(random() % 6);
        for (std::size_t& index : some) index = random() % kCount;
        const auto listed = [&](std::size_t index) { return std::ranges::count(some, index) > 0; };
        switch (random() % 4) {
            case 0: library.unload(some), std::erase_if(expected, listed); break;
            case 1: library.keep_only(some), std::erase_if(expected, std::not_fn(listed)); break;
            default: library.load(some), expected.insert(some.begin(), some.end());
        }
        std::set<std::size_t> pictures;
        for (std::size_t index = 0; index < kCount; ++index) {
            ASSERT_EQ(library.sprite(index).has_value(), expected.contains(index));
            if (!expected.contains(index)) continue;
            ASSERT_EQ(*library.sprite(index)->pixels, sample_frame(index, kDistinct).pixels);
            pictures.insert(index % kDistinct);
        }
        ASSERT_EQ(library.loaded_bytes(), pictures.size() * kSampleBytes);
    }
}

TEST(SpriteLibrary, FreesPixelsAndChangesNothingOnABadIndex) {
    const TempFolder folder;
    SpriteLibrary library(write_samples(folder / "a.lib", 3));
    EXPECT_THAT([&] { library.load({0, 3}); }, fails_with("a.lib", "3"));
    EXPECT_EQ(library.loaded_count(), 0);
    library.load_all();
    EXPECT_THAT([&] { library.keep_only({7}); }, fails_with("a.lib", "7"));
    EXPECT_EQ(library.loaded_count(), 3);
    const std::weak_ptr<const Image> pixels = library.sprite(library.find("f1").value())->pixels;
    library.unload({1});
    EXPECT_TRUE(pixels.expired());
}

}  // namespace
}  // namespace voxatlas::test
