#include <string>
#include <vector>

#include "voxatlas/core/file.hpp"

#include <sys/stat.h>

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
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT([&] { return read_file(folder / "gone"); }, fails_with("gone: cannot open", "No such file"));
    EXPECT_THAT([&] { return read_file(folder.path()); }, fails_with("is a folder"));
    EXPECT_THAT([&] { return read_file(folder / "pipe"); }, fails_with("pipe: is not a regular file"));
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

TEST(Files, AreMadeThroughALinkThatLeadsToNothingYet) {
    const TempFolder folder;
    fs::create_symlink("second", folder / "first");
    fs::create_symlink("real", folder / "second");
    write_file(folder / "first", as_bytes("new"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "second"));

    fs::create_symlink("loop", folder / "loop");
    EXPECT_THAT([&] { write_file(folder / "loop", {}); }, fails_with("loop: cannot write it"));
}

TEST(Files, AreNeitherReplacedNorEditedIfTheyAreReadOnly) {
    const TempFolder folder;
    folder.write("kept", "old");
    fs::permissions(folder / "kept", fs::perms::owner_read);
    EXPECT_THAT([&] { write_file(folder / "kept", {}); }, fails_with("kept", "read-only"));
    EXPECT_THAT([&] { return File::open_to_edit(folder / "kept"); }, fails_with("kept", "read-only"));
    EXPECT_EQ(folder.read("kept"), "old");
}

TEST(Files, KeepTheirLinksAndPermissionsWhenReplaced) {
    const TempFolder folder;
    folder.write("real", "old");
    fs::permissions(folder / "real", fs::perms::owner_all);
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", as_bytes("new"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
}

}  // namespace
}  // namespace voxatlas::test
