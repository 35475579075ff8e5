#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "sprites/library_file_fixture.hpp"
#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/stored_picture.hpp"

namespace voxatlas::test {
namespace {

class DamagedLibraryFile : public LibraryFileFixture {
protected:
    static constexpr std::size_t kSlotA = 24, kSlotB = 56, kHeaderEnd = 88;

    // In place: some file systems flush a file that is renamed over another, and these tests write thousands.
    void overwrite(ByteSpan bytes) {
        File file = File::open_to_edit(path_);
        file.write(0, bytes);
        file.truncate(bytes.size());
    }

    static Bytes patched(Bytes bytes, std::size_t at, int size, std::int64_t value) {
        std::ranges::copy(ByteWriter().little(size, {value}).bytes(), &bytes[at]);
        return bytes;
    }

    static Bytes with_range_of(Bytes bytes, const Bytes& other, std::size_t from, std::size_t to) {
        std::copy(&other[from], &other[to], &bytes[from]);
        return bytes;
    }

    template <class... Parts>
    void expect_refusal(ByteSpan bytes, const Parts&... parts) {
        overwrite(bytes);
        EXPECT_THAT([&] { frames_of(*LibraryReader::open(path_)); }, fails_with("run.lib", parts...));
    }

    // Each read either fails or gives what was written.
    void expect_no_wrong_read(const Frames& want) {
        const auto unless_refused = [](const auto& read) {
            try {
                read();
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), testing::HasSubstr("run.lib"));
            }
        };
        unless_refused([&] {
            const auto reader = LibraryReader::open(path_);
            ASSERT_EQ(reader->size(), want.size());
            for (std::size_t i = 0; i < want.size(); ++i) {
                unless_refused([&] { EXPECT_TRUE(reader->info(i) == want[i].info); });
                unless_refused([&] { EXPECT_TRUE(reader->decode(i) == want[i].pixels); });
            }
        });
    }
};

TEST_F(DamagedLibraryFile, EveryTruncationIsRefused) {
    for (const int version : {1, 2}) {
        pack(noise_frames(2), with_version(version));
        const Bytes whole = append({noise_frame(2), {}});
        for (std::size_t size = 0; size < whole.size(); ++size) {
            overwrite(ByteSpan(whole).first(size));
            ASSERT_THAT([&] { return LibraryReader::open(path_); }, fails_with("run.lib", "truncated"))
                << size;
        }
    }
}

TEST_F(DamagedLibraryFile, HoldsNamesAndSidesUpToTheLimits) {
    Frame frame =
        painted(std::string(limits::kFrameNameBytes, 'a'), limits::kImageSide, 1, [](int) { return kWhite; });
    frame.info.frame_width = frame.info.frame_height = limits::kImageSide;
    pack({frame});
    EXPECT_TRUE(holds({frame}));
}

TEST_F(DamagedLibraryFile, EveryFlippedBitOfVersion2IsFoundAndNeverRead) {
    const Frames frames{noise_frame(0), {}, noise_frame(1)};
    Bytes bytes = pack(frames);
    for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) {
        SCOPED_TRACE(bit);
        bytes[bit / 8] ^= 1 << bit % 8;
        overwrite(bytes);
        bytes[bit / 8] ^= 1 << bit % 8;
        ASSERT_THAT([&] { verify_library(path_, 1); }, fails_with("run.lib"));
        expect_no_wrong_read(frames);
    }
}

TEST_F(DamagedLibraryFile, ADamagedSlotLosesNothingAndTheNextCommitRepairsIt) {
    pack(noise_frames(1));
    const Bytes whole = append({noise_frame(1)});
    for (const std::size_t slot : {kSlotA, kSlotB}) {
        overwrite(patched(whole, slot, 1, 99));
        std::vector<std::string> warnings;
        const Warn warn = [&](const std::string& message) { warnings.push_back(message); };
        EXPECT_TRUE(are_same(frames_of(*LibraryReader::open(path_, warn)), noise_frames(2)));
        append({noise_frame(2)}, {.warn = warn});
        EXPECT_THAT(warnings,
                    testing::AllOf(testing::SizeIs(2), testing::Each(testing::HasSubstr("header slot"))));
        EXPECT_EQ(verify_library(path_), 3);
    }
}

TEST_F(DamagedLibraryFile, AWriterKilledWhileAppendingLeavesTheLastCommit) {
    const Bytes before = pack(noise_frames(1));
    const Bytes after = append({noise_frame(1)});
    const Bytes uncommitted = with_range_of(after, before, 0, kHeaderEnd);
    for (std::size_t size = before.size(); size <= after.size(); ++size) {
        overwrite(ByteSpan(uncommitted).first(size));
        ASSERT_EQ(verify_library(path_), 1) << size;
        ASSERT_EQ(append({noise_frame(1)}), after) << size;
    }
}

TEST_F(DamagedLibraryFile, ATornSlotLeavesTheOldStateOrTheNew) {
    const Bytes before = pack(noise_frames(1));
    const Bytes after = append({noise_frame(1)});
    const Bytes uncommitted = with_range_of(after, before, 0, kHeaderEnd);
    const auto expect_state = [&](const Bytes& bytes, int count) {
        overwrite(bytes);
        EXPECT_TRUE(holds(noise_frames(count)));
        append({noise_frame(count)});
        EXPECT_TRUE(holds(noise_frames(count + 1)));
        EXPECT_EQ(verify_library(path_), count + 1);
    };
    // Of two equal slots, B is written first.
    const Bytes committed = with_range_of(uncommitted, after, kSlotB, kHeaderEnd);
    for (std::size_t written = 0; written <= 28; written += 4) {
        expect_state(with_range_of(uncommitted, after, kSlotB, kSlotB + written), 1);
        expect_state(with_range_of(committed, after, kSlotA, kSlotA + written), 2);
    }
}

TEST_F(DamagedLibraryFile, ADamagedPictureIsNeitherSharedNorCopied) {
    overwrite(patched(pack(noise_frames(2)), kHeaderEnd, 1, 0));
    append({noise_frame(0)});
    const auto reader = LibraryReader::open(path_);
    EXPECT_THAT([&] { return reader->decode(0).width; }, fails_with("run.lib: entry 0", "checksum"));
    EXPECT_TRUE(reader->decode(2) == noise_frame(0).pixels);
    EXPECT_THAT([&] { compact_library(path_); }, fails_with("run.lib: entry 0"));
}

TEST_F(DamagedLibraryFile, ImpossibleRecordsAreRefusedEvenWithAGoodChecksum) {
    const Bytes whole = pack(noise_frames(1));
    const std::size_t record = whole.size() - noise_frame(0).info.name.size() - 64;
    const auto with_field = [&](std::size_t offset, int size, std::int64_t value) {
        const Bytes bytes = patched(whole, record + offset, size, value);
        const std::uint64_t sum = detail::checksum(ByteSpan(bytes).subspan(record, 56), record);
        return patched(bytes, record + 56, 8, static_cast<std::int64_t>(sum));
    };
    expect_refusal(with_field(0, 8, -1), "entry 0", "impossible");
    expect_refusal(with_field(8, 4, -1), "entry 0", "impossible");
    expect_refusal(with_field(12, 2, 6), "entry 0", "unknown encoding 6");
    expect_refusal(with_field(16, 4, -1), "entry 0", "its name");
    expect_refusal(with_field(32, 2, 16385), "entry 0", "limit");
    expect_refusal(with_field(32, 2, 16384), "entry 0", "not a 16384x2 picture");
}

TEST_F(DamagedLibraryFile, EveryEncodingRefusesAPictureThatIsCutOrOfAnotherSize) {
    for (const Codec codec : {Codec::small, Codec::fast, Codec::raw, Codec::png}) {
        for (const Frame& frame : varied_frames()) {
            if (frame.info.empty()) continue;
            std::vector<detail::StoredPicture> wrong(3, detail::encode_picture(frame.pixels, codec));
            wrong[0].bytes.pop_back();
            wrong[1].width += 1;
            wrong[2].width -= 1;
            for (const auto& picture : wrong)
                EXPECT_THAT([&] { return detail::decode_picture(picture, "label").width; },
                            fails_with("label"));
        }
    }
}

TEST_F(DamagedLibraryFile, OtherVersionsAndOtherFilesAreRefused) {
    for (const int version : {1, 2})
        expect_refusal(patched(pack({}, with_version(version)), 0, 1, 3), "version 3", "newer");
    expect_refusal(encode_png(Image(1, 1)), "not a sprite library");
    EXPECT_FALSE(LibraryReader::is_library(path_));
    EXPECT_FALSE(LibraryReader::is_library(folder_.path()));
}

TEST_F(DamagedLibraryFile, Version1FieldsAreChecked) {
    const Bytes whole = pack(noise_frames(2), with_version(1));
    expect_refusal(patched(whole, 25, 1, 2), "type 2");
    expect_refusal(patched(whole, 26, 4, -1), "count of -1");
    expect_refusal(patched(whole, 26, 4, INT32_MAX), "count of 2147483647");
    expect_refusal(patched(whole, 38, 4, -12), "entry 0", "length is -12");
    expect_refusal(patched(whole, 42, 1, 'B'), "entry 0", "not a PNG");
    expect_refusal(patched(whole, 42 + 19, 1, 9), "entry 0", "PNG header is damaged");
    expect_refusal(patched(whole, whole.size() - 20, 2, 0), "entry 1");
}

TEST_F(DamagedLibraryFile, Version1IgnoresBytesAfterItsLastEntry) {
    Bytes bytes = pack(noise_frames(2), with_version(1));
    bytes.push_back(7);
    overwrite(bytes);
    EXPECT_TRUE(holds(as_version_1(noise_frames(2))));
}

}  // namespace
}  // namespace voxatlas::test
