#include "voxatlas/core/file.hpp"

#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/temp_folder.hpp"

namespace voxatlas::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, RoundTripUnderAnyName) {
    const TempFolder folder;
    const fs::path path = folder / "ch\u00E2teau \u0437\u0430\u043C\u043E\u043A.bin";
    write_file(path, Bytes{1, 0, 255});
    EXPECT_EQ(read_file(path), (Bytes{1, 0, 255}));
    EXPECT_EQ(read_file_start(path, 2), (Bytes{1, 0}));
    EXPECT_EQ(read_file_start(path, 99).size(), 3U);
}

TEST(Files, NameWhatCannotBeRead) {
    const TempFolder folder;
    folder.write("long", "12345");
    EXPECT_THAT([&] { return read_file(folder / "gone"); }, fails_with("gone: cannot open", "No such file"));
    EXPECT_THAT([&] { return read_file(folder.path()); }, fails_with("is a folder"));
    EXPECT_THAT([&] { return read_file(folder / "long", 4); }, fails_with("long: is 5 bytes", "limit is 4"));
    Bytes two(2);
    EXPECT_THAT([&] { File::open(folder / "long").read(4, two); }, fails_with("long: truncated"));
}

TEST(Files, NameWhatCannotBeWritten) {
    const TempFolder folder;
    EXPECT_THAT([&] { write_file(folder / "gone/out", {}); }, fails_with("gone/out: cannot write"));
    EXPECT_THAT([&] { write_file(folder.path(), {}); }, fails_with("is a folder"));
}

TEST(Files, StayAsTheyWereUntilAReplacementIsCommitted) {
    const TempFolder folder;
    folder.write("out", "old");
    {
        ReplacementFile abandoned(folder / "out");
        abandoned.file().write(0, as_bytes("half of the new"));
    }
    EXPECT_EQ(folder.read("out"), "old");
    EXPECT_EQ(folder.names(), std::vector<std::string>{"out"});
}

TEST(Files, AreReplacedAndLockedWhileTheyAreRead) {
    const TempFolder folder;
    folder.write("shared", "old");
    File reader = File::open(folder / "shared");
    ASSERT_TRUE(reader.try_lock());
    EXPECT_FALSE(File::open(folder / "shared").try_lock());
    EXPECT_EQ(folder.read("shared"), "old");

    folder.write("shared", "newer");
    EXPECT_EQ(folder.read("shared"), "newer");
    EXPECT_EQ(reader.size(), 3U);
    EXPECT_FALSE(reader.is_at_its_path());
}

TEST(Files, AreNeitherReplacedNorEditedIfTheyAreReadOnly) {
    const TempFolder folder;
    folder.write("kept", "old");
    fs::permissions(folder / "kept", fs::perms::owner_read);
    EXPECT_THAT([&] { write_file(folder / "kept", {}); }, fails_with("kept", "read-only"));
    EXPECT_THAT([&] { return File::open_to_edit(folder / "kept"); }, fails_with("kept", "read-only"));
    EXPECT_EQ(folder.read("kept"), "old");
}

}  // namespace
}  // namespace voxatlas::test
