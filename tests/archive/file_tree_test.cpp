#include "voxatlas/archive/file_tree.hpp"

#include <algorithm>

#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "support/pack_writer.hpp"
#include "support/temp_folder.hpp"

namespace voxatlas::test {
namespace {

TEST(FileTree, ListsAFolderAndItsZipAlikeInNaturalOrderWithoutLitter) {
    const TempFolder folder;
    const FileSet files{{"b/f10.PNG", bytes_of("ten")},
                        {"b/f9.png", bytes_of("nine")},
                        {"A é.txt", {}},
                        {".DS_Store", bytes_of("x")},
                        {"__MACOSX/b/._f9.png", bytes_of("x")}};
    for (const auto& path : {write_folder(folder / "pack", files), write_zip(folder / "pack.bin", files)}) {
        ASSERT_TRUE(FileTree::is_tree(path));
        const auto tree = FileTree::open(path);
        using testing::Field;
        ASSERT_THAT(tree->entries(), testing::ElementsAre(Field(&FileTree::Entry::path, "A é.txt"),
                                                          Field(&FileTree::Entry::path, "b/f9.png"),
                                                          Field(&FileTree::Entry::path, "b/f10.PNG")));
        const FileTree::Entry& last = tree->entries().back();
        EXPECT_EQ(last.stem(), "f10");
        EXPECT_EQ(last.extension(), ".png");
        EXPECT_EQ(tree->read(last, 3), bytes_of("ten"));
        EXPECT_THAT([&] { return tree->read(last, 2); }, fails_with("f10.PNG", "limit"));
    }
}

TEST(FileTree, GoesByTheSizesThatAZipStates) {
    const TempFolder folder;
    const auto opening_with = [&](std::int64_t last_size) {
        Bytes zip = zip_of({{"a", {}}, {"b", {}}});
        const auto state_size = [&](std::size_t record, std::int64_t size) {
            std::ranges::copy(ByteWriter().little(4, {size}).bytes(), &zip[record + 24]);
        };
        state_size(as_text(zip).find("PK\1\2"), 1LL << 31);
        state_size(as_text(zip).rfind("PK\1\2"), last_size);
        folder.write("big.zip", zip);
        return [&] { return FileTree::open(folder / "big.zip"); };
    };
    EXPECT_NO_THROW(opening_with(1LL << 31)());
    EXPECT_THAT(opening_with((1LL << 31) + 1), fails_with("big.zip: ", "limit of 4294967296"));
}

TEST(FileTree, RefusesEveryTruncationOfAZip) {
    const TempFolder folder;
    const Bytes whole = zip_of({{"a", bytes_of("text")}});
    for (std::size_t size = 2; size < whole.size(); ++size) {
        folder.write("cut.zip", ByteSpan(whole).first(size));
        EXPECT_THAT([&] { return FileTree::open(folder / "cut.zip"); }, fails_with("cut.zip", "cut off"))
            << size;
    }
}

TEST(FileTree, NoticesAChangedByteInAZipEntry) {
    const TempFolder folder;
    Bytes zip = zip_of({{"a", bytes_of("text")}});
    zip[as_text(zip).find("text")] ^= 1;
    folder.write("bad.zip", zip);
    const auto tree = FileTree::open(folder / "bad.zip");
    EXPECT_THAT([&] { return tree->read(tree->entries()[0], 100); }, fails_with("bad.zip/a", "CRC"));
}

TEST(ChangeStamp, FollowsFilesDeepInAFolder) {
    const TempFolder folder;
    const std::uint64_t before = change_stamp(write_folder(folder / "pack", {{"a/b/c", bytes_of("one")}}));
    EXPECT_EQ(change_stamp(folder / "pack"), before);
    std::filesystem::rename(folder / "pack/a/b/c", folder / "pack/a/b/d");
    EXPECT_NE(change_stamp(folder / "pack"), before);
}

}  // namespace
}  // namespace voxatlas::test
