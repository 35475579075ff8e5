#include <sys/stat.h>

#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::test {
namespace {

namespace fs = std::filesystem;

TEST(Files, AreNotReadFromAPipe) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT([&] { return read_file(folder / "pipe"); }, fails_with("pipe: is not a regular file"));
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
