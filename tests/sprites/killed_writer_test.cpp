#include <gtest/gtest.h>

#include <chrono>
#include <random>
#include <string>

#include "support/images.hpp"
#include "support/process.hpp"
#include "voxatlas/sprites/sprite_library.hpp"
#include "voxatlas/sprites/sprite_writer.hpp"

namespace voxatlas::test {
namespace {

Image numbered_frame(std::size_t number) {
    return {9, 7, Rgba{static_cast<std::uint8_t>(number), 1, 2, 255}};
}

// The next test runs it in a process of its own.
TEST(KilledLibraryWriter, DISABLED_AddsFramesUntilKilled) {
    SpriteWriter writer = SpriteWriter::open("frames.lib");
    for (std::size_t number = 1; number < 100'000; ++number) {
        report_to_killer();
        writer.add(numbered_frame(number));
        writer.commit();
    }
    FAIL() << "nobody killed it";
}

TEST(KilledLibraryWriter, LeavesEveryCommittedFrame) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 12; ++trial) {
        const TempFolder folder;
        {
            SpriteWriter first = SpriteWriter::create(folder / "frames.lib");
            first.add(numbered_frame(0));
            first.commit();
        }
        const std::size_t commits = kill_while_writing("*AddsFramesUntilKilled", folder.path(), trial % 4,
                                                       std::chrono::microseconds(random() % 6000));
        SpriteLibrary library(folder / "frames.lib");
        ASSERT_GE(library.size(), 1 + commits);
        ASSERT_LE(library.size(), 2 + commits);
        for (std::size_t number = 0; number < library.size(); ++number)
            ASSERT_EQ(*library.read(number).pixels, numbered_frame(number));
    }
}

}  // namespace
}  // namespace voxatlas::test
