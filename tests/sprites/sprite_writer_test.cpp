#include "voxatlas/sprites/sprite_writer.hpp"

#include <cmath>
#include <string>
#include <vector>

#include "sprites/library_file_fixture.hpp"
#include "support/errors.hpp"
#include "support/images.hpp"
#include "voxatlas/sprites/sprite_library.hpp"

namespace voxatlas::test {
namespace {

class AnimatedLibrary : public LibraryFileFixture {
protected:
    using Animations = std::vector<SpriteAnimation>;

    /// The frozen file holds these, so they must not change.
    static Frames pivoted_frames() {
        Frames frames = noise_frames(3);
        frames[0].info.pivot = {250, 400};
        frames[2].info.pivot = {-1.5F, 0.25F};
        return frames;
    }
    static Animations sample_animations() {
        return {{"run", {0, 1, 2, 1}, {100, 50, 70'000, 1}}, {"d\xC3\xA9j\xC3\xA0/fall", {2}, {80}, 3}};
    }

    Bytes pack_animated() {
        const auto writer = LibraryWriter::create(path_);
        add(*writer, pivoted_frames());
        for (const SpriteAnimation& animation : sample_animations()) writer->set_animation(animation);
        writer->commit();
        return read_file(path_);
    }

    [[nodiscard]] Animations animations() const {
        const SpriteLibrary library(path_);
        Animations all;
        while (all.size() < library.animation_count()) all.push_back(library.animation(all.size()));
        return all;
    }

    void change_byte(std::size_t at, int by) {
        File file = File::open_to_edit(path_);
        Bytes byte(1);
        file.read(at, byte);
        byte[0] ^= by;
        file.write(at, byte);
    }
};

TEST_F(AnimatedLibrary, TheFrozenFileStaysReadableAndIsWhatWeWrite) {
    const Bytes frozen = read_file(std::filesystem::path(VOXATLAS_TEST_FILES) / "sprites_v2_animated.lib");
    const Bytes written = pack_animated();
    write_file(path_, frozen);
    EXPECT_TRUE(holds(pivoted_frames()));
    EXPECT_EQ(animations(), sample_animations());
    EXPECT_EQ(verify_library(path_), 3);
    EXPECT_EQ(written.size(), frozen.size());
}

TEST_F(AnimatedLibrary, KeepsAnimationsAndPivotsThroughEveryChange) {
    pack_animated();
    append({noise_frame(3)});
    compact_library(path_);
    convert_library(path_, path_, {.codec = Codec::fast});
    Frames frames = pivoted_frames();
    frames.push_back(noise_frame(3));
    EXPECT_TRUE(holds(frames));
    EXPECT_EQ(animations(), sample_animations());
    EXPECT_EQ(SpriteLibrary(path_).find_animation("run"), sample_animations()[0]);
    EXPECT_EQ(SpriteLibrary(path_).find_animation("ru"), std::nullopt);
}

TEST_F(AnimatedLibrary, Version1GetsTheFramesAloneAndAWarning) {
    const Bytes plain = pack(noise_frames(3), with_version(1));
    pack_animated();
    std::string warning;
    convert_library(path_, path_, {.version = 1, .warn = [&](const std::string& text) { warning = text; }});
    EXPECT_EQ(read_file(path_), plain);
    EXPECT_THAT(warning, testing::HasSubstr("no animations"));

    SpriteWriter writer = SpriteWriter::open(path_);
    EXPECT_THAT([&] { writer.set_animation(sample_animations()[0]); }, fails_with("run.lib", "version 1"));
    EXPECT_THAT([&] { writer.add(Image(1, 1), {.pivot = glm::vec2(1)}); },
                fails_with("run.lib", "version 1"));
    writer.replace(1, gradient_image(2, 2));
    writer.commit();
    EXPECT_EQ(LibraryReader::open(path_)->decode(1), gradient_image(2, 2));
    EXPECT_EQ(verify_library(path_), 3);
}

TEST_F(AnimatedLibrary, ALibraryOfRelease1TakesThem) {
    write_file(path_, read_file(std::filesystem::path(VOXATLAS_TEST_FILES) / "sprites_v2.lib"));
    Frames frames = frames_of(*LibraryReader::open(path_));
    EXPECT_THAT(animations(), testing::IsEmpty());
    SpriteWriter writer = SpriteWriter::open(path_);
    writer.set_pivot(1, frames[1].info.pivot.emplace(8, 16));
    writer.set_animation(sample_animations()[0]);
    writer.commit();
    EXPECT_TRUE(holds(frames));
    EXPECT_THAT(animations(), testing::ElementsAre(sample_animations()[0]));
}

TEST_F(AnimatedLibrary, AWriterAddsReplacesAndRemovesUnderAnOpenReader) {
    pack_animated();
    const auto earlier = LibraryReader::open(path_);
    Image bordered(6, 5);
    paste(bordered, gradient_image(2, 2), 3, 1);
    const SpriteAnimation blink{"blink", {3, 0}, {10, 20}};

    SpriteWriter writer = SpriteWriter::open(path_);
    EXPECT_EQ(writer.add(gradient_image(4, 4), {.name = "new", .pivot = glm::vec2(2, 4)}), 3);
    writer.replace(0, bordered);
    writer.remove(2);
    writer.set_animation({"blink", {0}, {1}});
    writer.remove_animation("run");
    writer.set_animation(blink);
    EXPECT_TRUE(holds(pivoted_frames()));
    writer.commit();

    EXPECT_TRUE(holds({{{"noise0", 3, 1, 2, 2, 6, 5, glm::vec2(250, 400)}, gradient_image(2, 2)},
                       noise_frame(1),
                       {},
                       {{"new", 0, 0, 4, 4, 4, 4, glm::vec2(2, 4)}, gradient_image(4, 4)}}));
    EXPECT_THAT(animations(), testing::ElementsAre(sample_animations()[1], blink));
    EXPECT_TRUE(are_same(frames_of(*earlier), pivoted_frames()));
    EXPECT_EQ(earlier->animation(0), sample_animations()[0]);
}

TEST_F(AnimatedLibrary, AWriterRefusesWhatMakesNoSense) {
    pack_animated();
    SpriteWriter writer = SpriteWriter::open(path_);
    const auto expect_refused = [&](const SpriteAnimation& animation, const char* cause) {
        EXPECT_THAT([&] { writer.set_animation(animation); }, fails_with("run.lib", cause));
    };
    expect_refused({"run", {3}, {10}}, "\"run\": shows entry 3");
    expect_refused({"run", {0}, {0}}, "0 ms");
    expect_refused({"run", {0, 1}, {10}}, "2 frames and 1 durations");
    expect_refused({"run"}, "0 frames");
    expect_refused({"", {0}, {10}}, "name");
    Image lying(2, 2);
    lying.width = 3;
    EXPECT_THAT([&] { writer.add(lying); }, fails_with("run.lib: entry 3"));
    EXPECT_THAT([&] { writer.replace(3, Image(1, 1)); }, fails_with("entry 3 does not exist"));
    EXPECT_THAT([&] { writer.set_pivot(0, glm::vec2(NAN)); }, fails_with("run.lib: entry 0", "pivot"));
    EXPECT_THAT([&] { writer.remove_animation("walk"); }, fails_with("run.lib", "walk"));
    writer.commit();
    EXPECT_TRUE(holds(pivoted_frames()));
    EXPECT_EQ(animations(), sample_animations());
}

TEST_F(AnimatedLibrary, EveryChangedByteIsFoundAndNeverRead) {
    const std::size_t size = pack_animated().size();
    for (std::size_t at = 0; at < size; ++at) {
        SCOPED_TRACE(at);
        change_byte(at, 1 << at % 8);
        ASSERT_THAT([&] { verify_library(path_, 1); }, fails_with("run.lib"));
        try {
            EXPECT_EQ(animations(), sample_animations());
            EXPECT_TRUE(holds(pivoted_frames()));
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr("run.lib"));
        }
        change_byte(at, 1 << at % 8);
    }
}

TEST_F(AnimatedLibrary, OnlyWhatIsAskedForIsRead) {
    const Bytes whole = pack_animated();
    change_byte(as_text(whole).find("fall"), 1);
    change_byte(as_text(whole).find("noise0"), 1);
    const SpriteLibrary library(path_);
    EXPECT_EQ(library.find("noise2"), 2);
    EXPECT_EQ(library.find("absent"), std::nullopt);
    EXPECT_EQ(library.find_animation("run"), sample_animations()[0]);
    EXPECT_THAT([&] { return library.animation(1); }, fails_with("run.lib: animation 1", "damaged"));
}

TEST_F(AnimatedLibrary, AWriterLeavesADamagedAnimationAsItIs) {
    change_byte(as_text(pack_animated()).find("fall"), 1);
    const Bytes damaged = read_file(path_);
    EXPECT_THAT([&] { append({noise_frame(3)}); }, fails_with("run.lib: animation 1"));
    EXPECT_THAT([&] { compact_library(path_); }, fails_with("run.lib: animation 1"));
    EXPECT_EQ(read_file(path_), damaged);
}

TEST_F(AnimatedLibrary, ManySmallCommitsLeaveItAtMostHalfWaste) {
    pack_animated();
    const auto earlier = LibraryReader::open(path_);
    Frames frames = pivoted_frames();
    const auto writer = LibraryWriter::open(path_);
    std::uintmax_t largest = 0;
    for (int number = 0; number < 100; ++number) {
        add(*writer, {frames.emplace_back(noise_frame(number % 60))});
        writer->commit();
        largest = std::max(largest, std::filesystem::file_size(path_));
    }
    EXPECT_THAT([&] { return LibraryWriter::open(path_); }, fails_with("another writer"));
    EXPECT_TRUE(holds(frames));
    EXPECT_EQ(animations(), sample_animations());
    EXPECT_TRUE(are_same(frames_of(*earlier), pivoted_frames()));
    EXPECT_THAT(folder_.names(), testing::ElementsAre("run.lib"));
    convert_library(path_, folder_ / "compact.lib");
    EXPECT_LE(largest, 2 * std::filesystem::file_size(folder_ / "compact.lib") + 8192);
}

}  // namespace
}  // namespace voxatlas::test
