#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "sprites/library_file_fixture.hpp"
#include "support/errors.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::test {
namespace {

using LibraryFile = LibraryFileFixture;

class EachLibraryVersion : public LibraryFileFixture, public testing::WithParamInterface<int> {
protected:
    [[nodiscard]] static WriterOptions options() { return with_version(GetParam()); }
    [[nodiscard]] static Frames as_kept(const Frames& frames) {
        return GetParam() == 1 ? as_version_1(frames) : frames;
    }
};

INSTANTIATE_TEST_SUITE_P(LibraryFile, EachLibraryVersion, testing::Values(1, 2));

TEST_P(EachLibraryVersion, GivesBackWhatWasAdded) {
    pack(varied_frames(), options());
    EXPECT_TRUE(LibraryReader::is_library(path_));
    EXPECT_EQ(LibraryReader::open(path_)->version(), GetParam());
    EXPECT_TRUE(holds(as_kept(varied_frames())));
    EXPECT_EQ(verify_library(path_), varied_frames().size());
    EXPECT_THAT(folder_.names(), testing::ElementsAre("run.lib"));
}

TEST_P(EachLibraryVersion, MayHaveNoEntries) {
    pack({}, options());
    EXPECT_EQ(verify_library(path_), 0);
    EXPECT_THAT([&] { return LibraryReader::open(path_)->decode(0).width; },
                fails_with("run.lib: entry 0 does not exist"));
}

TEST_P(EachLibraryVersion, AnOpenReaderKeepsItsViewThroughEveryChange) {
    pack(noise_frames(2), options());
    const auto reader = LibraryReader::open(path_);
    {
        const auto writer = LibraryWriter::open(path_);
        add(*writer, {noise_frame(2)});
        EXPECT_TRUE(holds(as_kept(noise_frames(2))));
        writer->commit();
        add(*writer, {noise_frame(3)});
        writer->remove(0);
        writer->commit();
    }
    compact_library(path_);
    EXPECT_TRUE(holds(as_kept({{}, noise_frame(1), noise_frame(2), noise_frame(3)})));
    EXPECT_TRUE(are_same(frames_of(*reader), as_kept(noise_frames(2))));
}

TEST_P(EachLibraryVersion, ChangesWithoutACommitLeaveNoTrace) {
    const Bytes before = pack(noise_frames(2), options());
    add(*LibraryWriter::open(path_), {noise_frame(5)});
    add(*LibraryWriter::create(path_, options()), {noise_frame(5)});
    EXPECT_EQ(read_file(path_), before);
    EXPECT_THAT(folder_.names(), testing::ElementsAre("run.lib"));
}

TEST_P(EachLibraryVersion, AnAddThatFailsAddsNothing) {
    const auto writer = LibraryWriter::create(path_, options());
    const auto frame_at = [](std::size_t index) {
        if (index >= 20) throw Error("no frame " + std::to_string(index));
        return noise_frame(static_cast<int>(index));
    };
    EXPECT_THAT([&] { writer->add(100, frame_at); }, fails_with("no frame 20"));
    add(*writer, noise_frames(2));
    writer->commit();
    EXPECT_TRUE(holds(as_kept(noise_frames(2))));
}

TEST_P(EachLibraryVersion, RefusesASecondWriterAlsoAfterARename) {
    pack(noise_frames(1), options());
    const auto first = LibraryWriter::create(path_, options());
    for (int commits = 0; commits < 3; ++commits) {
        const auto refusal = fails_with("run.lib", "another writer");
        EXPECT_THAT([&] { return LibraryWriter::open(path_); }, refusal);
        EXPECT_THAT([&] { return LibraryWriter::create(path_); }, refusal);
        EXPECT_THAT([&] { compact_library(path_); }, refusal);
        first->commit();
    }
}

TEST_P(EachLibraryVersion, DoesNotReplaceAFileThatAWriterMadeMeanwhile) {
    const auto slow = LibraryWriter::create(path_, options());
    const auto quick = LibraryWriter::create(path_, options());
    quick->commit();
    EXPECT_THAT([&] { slow->commit(); }, fails_with("another writer"));
}

TEST_P(EachLibraryVersion, TheBytesDoNotDependOnTheThreads) {
    Frames frames(300);
    for (int i = 0; i < 300; ++i) frames[i] = noise_frame(i / 3 % 40);
    WriterOptions chosen = options();
    chosen.threads = 1;
    const Bytes alone = pack(frames, chosen);
    chosen.threads = 7;
    EXPECT_EQ(pack(frames, chosen), alone);
    EXPECT_TRUE(holds(as_kept(frames)));
}

TEST_F(LibraryFile, EachCodecIsLosslessAndConvertsToTheOthers) {
    pack(varied_frames());
    for (const Codec codec : {Codec::fast, Codec::raw, Codec::png, Codec::small}) {
        const WriterOptions options{.codec = codec};
        convert_library(path_, path_, options);
        EXPECT_TRUE(holds(varied_frames()));
        const Bytes converted = read_file(path_);
        EXPECT_EQ(pack(varied_frames(), options), converted);
        compact_library(path_);
        EXPECT_EQ(read_file(path_), converted);
    }
}

TEST_F(LibraryFile, GoesFromVersion1ToVersion2AndBack) {
    const Bytes original = pack(varied_frames(), with_version(1));
    convert_library(path_, path_);
    EXPECT_TRUE(holds(as_version_1(varied_frames())));
    convert_library(path_, path_, with_version(1));
    EXPECT_EQ(read_file(path_), original);
}

TEST_F(LibraryFile, EqualPicturesAreStoredOnceAcrossCommitsAndCodecs) {
    Frame moved = noise_frame(0);
    moved.info.x = 99;
    Frame reshaped = noise_frame(0);
    std::swap(reshaped.info.width, reshaped.info.height);
    std::swap(reshaped.pixels.width, reshaped.pixels.height);
    pack({noise_frame(0), reshaped, moved});
    append({moved}, {.codec = Codec::png});

    EXPECT_TRUE(holds({noise_frame(0), reshaped, moved, moved}));
    const auto reader = LibraryReader::open(path_);
    EXPECT_NE(reader->picture_id(1), reader->picture_id(0));
    EXPECT_EQ(reader->picture_id(2), reader->picture_id(0));
    EXPECT_EQ(reader->picture_id(3), reader->picture_id(0));
}

TEST_F(LibraryFile, CompactingFreesRemovedPicturesAndOldIndexes) {
    const Bytes fresh = pack({{}, noise_frame(1)});
    pack(noise_frames(2));
    {
        const auto writer = LibraryWriter::open(path_);
        EXPECT_THAT([&] { writer->remove(2); }, fails_with("entry 2 does not exist"));
        writer->remove(0);
        writer->commit();
    }
    compact_library(path_);
    EXPECT_EQ(read_file(path_), fresh);
}

TEST_F(LibraryFile, RefusesWhatItCannotStore) {
    const auto writer = LibraryWriter::create(path_);
    Frame frame = noise_frame(0);
    frame.info.name.assign(limits::kFrameNameBytes + 1, 'a');
    EXPECT_THAT([&] { add(*writer, {frame}); }, fails_with("entry 0", "name"));
    frame.info.width += 1;
    EXPECT_THAT([&] { add(*writer, {frame}); }, fails_with("entry 0", "info says"));
    frame.info.frame_width = limits::kImageSide + 1;
    EXPECT_THAT([&] { add(*writer, {frame}); }, fails_with("entry 0", "longest side"));
    EXPECT_THAT([&] { writer->add(limits::kLibraryEntries + 1, {}); }, fails_with("limit"));
    EXPECT_THAT([&] { return LibraryWriter::create(path_, with_version(3)); }, fails_with("version 3"));
}

TEST_F(LibraryFile, ProgressRisesToTheTotalOnTheCallingThread) {
    std::vector<std::size_t> heard;
    const auto caller = std::this_thread::get_id();
    const auto frame_at = [](std::size_t index) { return noise_frame(static_cast<int>(index)); };
    LibraryWriter::create(path_)->add(50, frame_at, [&](std::size_t done, std::size_t total) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_EQ(total, 50);
        heard.push_back(done);
    });
    EXPECT_TRUE(std::ranges::is_sorted(heard));
    EXPECT_EQ(std::ranges::count(heard, 50), 1);
}

TEST_F(LibraryFile, ReadersSeeOnlyWholeCommitsWhileAWriterAppends) {
    pack({});
    std::atomic<bool> is_done = false;
    const std::jthread appender([&] {
        for (int i = 0; i < 30; ++i) append({noise_frame(i)});
        is_done = true;
    });
    while (!is_done) {
        const Frames seen = frames_of(*LibraryReader::open(path_));
        EXPECT_TRUE(are_same(seen, noise_frames(static_cast<int>(seen.size()))));
    }
}

TEST_F(LibraryFile, TheFrozenFilesStayReadable) {
    const std::filesystem::path files = VOXATLAS_TEST_FILES;
    EXPECT_TRUE(
        are_same(frames_of(*LibraryReader::open(files / "sprites_v1.lib")), as_version_1(varied_frames())));
    convert_library(files / "sprites_v1.lib", path_, with_version(1));
    EXPECT_EQ(read_file(path_), read_file(files / "sprites_v1.lib"));

    // It has every encoding: one commit in each codec.
    Frames frames = varied_frames();
    for (int i = 1; i <= 3; ++i) frames.push_back(noise_frame(i));
    EXPECT_TRUE(are_same(frames_of(*LibraryReader::open(files / "sprites_v2.lib")), frames));
    EXPECT_EQ(verify_library(files / "sprites_v2.lib"), frames.size());
}

}  // namespace
}  // namespace voxatlas::test
