#include "voxatlas/saves/open_world.hpp"

#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "support/vox_writer.hpp"

namespace voxatlas::test {
namespace {

TEST(OpenWorld, TellsTheFormatByContent) {
    const TempFolder folder;
    folder.write("model.txt", VoxWriter().model({1, 1, 1}, {{0, 0, 0, 1}}).bytes());
    folder.write("notes.vox", "These are only some notes.");
    folder.write("empty.vox", "");
    EXPECT_EQ(open_world(folder / "model.txt").format, "MagicaVoxel 150");
    EXPECT_THAT([&] { return open_world(folder / "notes.vox"); }, fails_with("notes.vox: is not a world"));
    EXPECT_THAT([&] { return open_world(folder / "empty.vox"); }, fails_with("empty.vox: is empty"));
}

}  // namespace
}  // namespace voxatlas::test
